from langgraph.config import get_config, get_stream_writer

from mizeh_core.answers.checking import Checker
from mizeh_core.answers.explaining import doubts, explanation, intent_of
from mizeh_core.answers.quoting import quoted_answer
from mizeh_core.answers.reply import Reply
from mizeh_core.answers.writing import with_sources, written_body
from mizeh_core.archive.threads import cited_mark
from mizeh_core.dialogue.memory import answered
from mizeh_core.dialogue.turn import Turn
from mizeh_core.errors import ServiceError
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import strip_marks
from mizeh_core.models.chat import ChatModel
from mizeh_core.workspace import Workspace
from nodes.state import State, Update, replying, turn_of
from prompts.model import answer_prompt

_TURNS_SHOWN = 8


def answer(state: State, *, workspace: Workspace) -> Update:
    """Answer from the evidence: in a model's words if there is one and it behaves, else in quotations."""
    turn, request, plan, findings = turn_of(state, workspace), state["request"], state["plan"], state["findings"]
    say = turn.say(request)
    notes, reading, lines = [*request["notes"], *doubts(turn, say, request)], explanation(turn, say, plan), None
    # A count is exact, and a model could only spoil it.
    if workspace.model and findings["evidence"] and "counts" not in findings:
        try:
            closest = [say("closest")] if findings.get("is_closest") else []
            lines = _written(state, turn, workspace.model, strip_marks(reading), [*notes, *closest, reading])
        except ServiceError as error:
            notes.append(say("fallback", reason=error))
    text = lay_out(lines or quoted_answer(turn, say, plan, findings, notes), request["language"])
    intents, evidence = [intent_of(turn, plan)], findings["evidence"]
    reply = Reply(
        needs_clarification=False,
        ambiguity=None,
        intents=intents,
        explanation=strip_marks(reading),
        evidence=evidence,
        text=text,
    )
    cited = [*findings["cited"], *(cited_mark("handle", number) for number in plan["named"])]
    return replying(turn, request, reply, answered(turn.memory, request, plan, findings.get("document")), cited)


def _written(state: State, turn: Turn, model: ChatModel, reading: str, notes: list[str]) -> list[str]:
    request, evidence, say = state["request"], state["findings"]["evidence"], turn.say(state["request"])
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
    on_text = get_stream_writer() if get_config().get("configurable", {}).get("stream_answer") else None
    return with_sources(written_body(model, prompt, checker, say, on_text), checker, evidence, say, notes)
