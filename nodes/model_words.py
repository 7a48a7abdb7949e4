"""The two things that the answer step may ask a model to write."""

from dataclasses import replace

from langgraph.config import get_stream_writer

from mizeh_core.answers.checking import Checker
from mizeh_core.answers.explaining import explanation
from mizeh_core.answers.model_evidence import model_evidence
from mizeh_core.answers.quoting import Written, quoted_answer
from mizeh_core.answers.secrets import without_secrets
from mizeh_core.answers.writing import NOT_FOUND, checked_summary, whole_reply, written_answer, written_body
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Found, Result
from mizeh_core.language.text import strip_marks
from mizeh_core.models.chat import ChatModel
from nodes.state import State, is_set
from prompts.model import PromptMessage, answer_prompt, retell_prompt

_TURNS_SHOWN = 8


def _today(inquiry: Inquiry) -> str:
    return f"{inquiry.days.calendar.now:%A %Y-%m-%d}"


def _history(state: State) -> list[PromptMessage]:
    """Without the codes that earlier answers gave. One that is still needed is in the evidence."""
    earlier = state["messages"][-_TURNS_SHOWN - 1 : -1]
    texts = without_secrets([strip_marks(message.text) for message in earlier])
    return [("user" if m.type == "human" else "assistant", text) for m, text in zip(earlier, texts, strict=True)]


def in_models_words(state: State, model: ChatModel, inquiry: Inquiry, notes: list[str]) -> tuple[Written, Found | None]:
    """Raises ServiceError when quotations must stand in."""
    request, result, say = state["request"], state["findings"], inquiry.say
    sources = model_evidence(inquiry, result)
    prompt = answer_prompt(
        question=request["text"],
        reading=strip_marks(explanation(inquiry)),
        evidence=sources,
        history=_history(state),
        today=_today(inquiry),
        owner=inquiry.directory.owner_name,
        language=say("language"),
        not_found=NOT_FOUND,
    )
    texts = (text for one in sources for text in (one["title"], one["sender"], one["time"], one["text"]))
    shown = [_today(inquiry), request["text"], *texts]
    checker = Checker({source["number"] for source in sources}, shown, request["language"])
    body = written_body(model, prompt, checker, say, get_stream_writer() if is_set("stream_answer") else None)
    return written_answer(inquiry, result, body, checker, notes)


def with_summary(state: State, model: ChatModel, inquiry: Inquiry) -> Result:
    """What code worked out stays whole, and the model may add a line on what matters most in it."""
    request, result = state["request"], state["findings"]
    plain = quoted_answer(inquiry, result, [])
    computed = "\n".join(without_secrets([strip_marks(line) for line in plain.lines]))
    prompt = retell_prompt(
        question=request["text"], result=computed, today=_today(inquiry), language=inquiry.say("language")
    )
    checker = Checker(range(1, len(plain.quoted) + 1), [_today(inquiry), computed], request["language"])
    summary = checked_summary(whole_reply(model, prompt), checker)
    return replace(result, lines=[*filter(None, [summary]), *result.lines])
