from langgraph.config import get_stream_writer

from mizeh_core.answers.checking import Checker
from mizeh_core.answers.explaining import doubts, explanation, intent_of, reading_lines, what_was_searched
from mizeh_core.answers.quoting import Written, quoted_answer
from mizeh_core.answers.reply import Reply
from mizeh_core.answers.writing import with_sources, written_body
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.memory import answered
from mizeh_core.dialogue.turn import Turn
from mizeh_core.errors import ServiceError
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import strip_marks
from mizeh_core.models.chat import ChatModel
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, inquiry_of, is_set, replying, turn_of
from prompts.model import answer_prompt

_TURNS_SHOWN = 8


def answer(state: State, *, workspace: Workspace) -> Update:
    """Answer from the evidence: in a model's words if there is one and it behaves, else in quotations."""
    turn, request, plan, result = turn_of(state, workspace), state["request"], state["plan"], state["findings"]
    inquiry, notes = inquiry_of(turn, request, plan), [*request["notes"], *doubts(turn, request)]
    written = None
    if workspace.model and result.evidence and not result.is_computed:
        try:
            written = Written(_written(state, turn, workspace.model, inquiry, notes), None, [], result.has_more)
        except ServiceError as error:
            notes.append(inquiry.say("fallback", reason=error))
    if result.found == "nothing":
        reasons = [inquiry.say("no_more")] if plan["cursor"] or plan["steps_back"] else []
        searched = [*(result.lines or [inquiry.say("nothing")]), *what_was_searched(inquiry, workspace.embedder)]
        written = Written([*notes, *(reasons or searched)], None, [], False)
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
        found=result.found,
        has_more=written.has_more,
    )
    if is_set("explain"):
        reply["reading"] = reading_lines(plan, intent["people"], intent["chats"])
        reply["reading"] += [f"won by: {result.reasons}"] * bool(result.reasons)
    cited = [*result.cited, *(cited_mark("handle", number) for number in plan["named"])]
    return replying(turn, request, reply, answered(turn.memory, request, plan, result.document, written.quoted), cited)


def _written(state: State, turn: Turn, model: ChatModel, inquiry: Inquiry, notes: list[str]) -> list[str]:
    request, evidence, say = state["request"], state["findings"].evidence, inquiry.say
    reading = strip_marks(explanation(inquiry))
    notes = [*notes, *[say("closest")] * (state["findings"].found == "closest"), reading]
    history = [
        ("user" if m.type == "human" else "assistant", strip_marks(m.text))
        for m in state["messages"][-_TURNS_SHOWN - 1 : -1]
    ]
    today = turn.now.strftime("%A %Y-%m-%d")
    prompt = answer_prompt(
        question=request["text"],
        reading=reading,
        evidence=evidence,
        history=history,
        today=today,
        owner=turn.directory.owner_name,
        language=say("language"),
    )
    shown = [today, request["text"], *(str(value) for item in evidence for value in item.values() if value)]
    checker = Checker(len(evidence), shown, request["language"])
    on_text = get_stream_writer() if is_set("stream_answer") else None
    return with_sources(written_body(model, prompt, checker, say, on_text), checker, evidence, say, inquiry.days, notes)
