from dataclasses import replace
from itertools import takewhile

from mizeh_core.answers.explaining import doubts, explanation, intent_of, reading_lines, what_was_searched
from mizeh_core.answers.quoting import Written, quoted_answer
from mizeh_core.answers.reply import Authorship, Reply, view_of
from mizeh_core.answers.researched import researched_answer, researched_result
from mizeh_core.answers.shown import marks_shown
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.memory import answered
from mizeh_core.kinds.table import lacks_owner
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import strip_marks
from mizeh_core.research.loop import Outcome
from mizeh_core.research.need import needs_research
from mizeh_core.workspace import SharedWorkspace, Workspace
from nodes.state import State, Update, inquiry_of, option, replying, turn_of


def answer(state: State, *, workspace: Workspace) -> Update:
    """Answer from the evidence: in a model's words if there is one and it behaves, else in quotations."""
    turn, request, plan, result = turn_of(state, workspace), state["request"], state["plan"], state["findings"]
    inquiry, notes = inquiry_of(turn, request, plan), [*request["notes"], *doubts(turn, request)]
    notes += [inquiry.say("unfinished")] * result.is_unfinished
    notes += [inquiry.say("owner_unknown")] * lacks_owner(inquiry)
    outcome, written = state.get("outcome") or Outcome(), None
    researched = outcome.answer and researched_result(inquiry.changed(), outcome.answer, outcome.read, result)
    by_model = None
    if outcome.answer and researched:
        by_model = Authorship(emphasis=outcome.answer.emphasis, steps=outcome.described)
        result, written = researched, researched_answer(inquiry, outcome.answer, researched, notes)
    notes, found = [*notes, *filter(None, [outcome.note])], result.found
    if found == "nothing" and not written:
        reasons = [inquiry.say("no_more")] if plan["cursor"] or plan["steps_back"] else []
        searched = [*(result.lines or [inquiry.say("nothing")]), *result.caveats]
        searched += what_was_searched(inquiry, workspace.embedder)
        written = Written([*notes, *(reasons or searched)], None, [], False)
    # An MCP client is a model itself, and the page offers one by a button.
    needs_no_telling = workspace.model or isinstance(workspace, SharedWorkspace) or option("on_page")
    model_would_help = found == "closest" and not needs_no_telling and needs_research(request, plan)
    if tells_of_models := model_would_help and not turn.memory["was_told_of_models"]:
        result = replace(result, caveats=[*result.caveats, inquiry.say("try_a_model")])
    written = written or quoted_answer(inquiry, result, notes)
    intent = intent_of(inquiry)
    reply = Reply(
        needs_clarification=False,
        ambiguity=None,
        intents=[intent],
        explanation=strip_marks(explanation(inquiry)),
        evidence=result.evidence,
        text=lay_out(written.lines, request["language"]),
        headline=written.headline and strip_marks(written.headline),
        found=found,
        has_more=written.has_more,
        steps=outcome.steps,
    )
    if (on_text := option("on_text")) and researched:
        on_text(strip_marks("\n".join(takewhile(bool, written.lines))))
    if option("explain"):
        reply["reading"] = reading_lines(plan, intent["people"], intent["chats"])
        reply["reading"] += [f"won by: {result.reasons}"] * bool(result.reasons)
    shown = result.cited if researched else marks_shown(turn.directory, result, len(written.quoted))
    cited = [*shown, *(cited_mark("handle", number) for number in plan["named"])]
    cited += [cited_mark("chat", number) for number in plan["chats"]]
    memory = answered(turn.memory, request, plan, result.document, written.quoted, has_more=written.has_more)
    memory = {**memory, "was_told_of_models": True} if tells_of_models else memory
    return replying(turn, request, reply, memory, cited, view_of(reply, written.quoted, result.bills, by_model))
