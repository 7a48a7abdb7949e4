"""A model's work on one question: it thinks, looks and thinks again, until its answer passes or its steps run out.

The conversation is only ever added to, so that a server can cache it.
"""

import json
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage

from mizeh_core.answers.checking import NOT_FOUND, UNSURE, Answer, Checker
from mizeh_core.answers.reply import Step
from mizeh_core.answers.sources import Read
from mizeh_core.errors import MizehError, ServiceError, StoppedError
from mizeh_core.language.layout import Say
from mizeh_core.lookups.table import LOOKUPS, look_up_named
from mizeh_core.models.calls import AS_SENT, Call, printed_calls, sent_calls, without_thinking
from mizeh_core.models.chat import ChatModel, RefusedRequestError, Remedy
from mizeh_core.research import room
from mizeh_core.research.case import Case
from mizeh_core.research.results import Results, Told
from mizeh_core.research.secrets import Secrets
from mizeh_core.research.tools import described, tools, with_limit

_MOST_CALLS = 6
"""In one reply. Some models make hundreds."""
_CUT_OFF = (None, "length", "content_filter")
_TOOL_NAME = re.compile(r"[\w-]{1,64}", re.ASCII)
_FRAME_TOKENS = 10


class Watcher(NamedTuple):
    on_step: Callable[[str], None]
    stop: threading.Event


@dataclass
class Outcome:
    """A checked answer, or else a note that says why there is none."""

    answer: Answer | None = None
    note: str = ""
    read: Read = field(default_factory=Read)
    steps: list[Step] = field(default_factory=list)
    described: list[str] = field(default_factory=list)
    """The steps, as a person was told them."""


class Research:
    def __init__(self, case: Case, model: ChatModel, tell: Say, most_requests: int) -> None:
        """`tell` gives the prompts."""
        self._case, self._model, self._tell, self._requests_left = case, model, tell, most_requests
        self._secrets = Secrets(case.access.searcher, case.plan)
        self._steps: list[Step] = []
        self._described = [case.access.say("step.first")]
        self._calls: list[Call] = []
        self._was_sent_back = False
        self.outcome: Outcome | None = None
        self._begin(None if model.takes_tools else "without_tools")

    def _begin(self, remedy: Remedy | None) -> None:
        """Anew only when the server has refused the conversation as it was."""
        tell, self._remedy, self._made = self._tell, remedy, set[str]()
        self._tools, self._results = [] if remedy else tools(), Results(self._case.access, self._secrets, tell)
        first_look = room.SMALL_LOOK if remedy == "shorter" else room.ONLY_LOOK if remedy else room.FIRST_LOOK
        opening = self._case.opening(self._results, self._secrets, tell, first_look, with_map=not remedy)
        rules = tell("rules", method=tell("method.reading" if remedy else "method"), not_found=NOT_FOUND, unsure=UNSURE)
        closing = [tell("answer_now")] if self._requests_left == 1 and not remedy else []
        self.transcript: list[BaseMessage] = [SystemMessage(rules), HumanMessage("\n".join([opening, *closing]))]

    @property
    def wants_to_look(self) -> bool:
        return bool(self._calls)

    def _room_left(self) -> int:
        calls = [message.tool_calls for message in self.transcript if isinstance(message, AIMessage)]
        texts = [json.dumps([self._tools, calls], ensure_ascii=False), *(message.text for message in self.transcript)]
        return room.WHOLE - sum(room.tokens_in(text) + _FRAME_TOKENS for text in texts)

    def _end(self, answer: Answer | None = None, *, reason: str | MizehError = "") -> None:
        note = self._case.access.say("fallback", reason=reason) if reason else ""
        self.outcome = Outcome(answer, note, self._results.read, self._steps, self._described)

    def _fail(self, cause: str) -> None:
        self._end(reason=self._case.access.say(f"reason.{cause}"))

    def think(self, watcher: Watcher) -> None:
        """One request. It leaves calls to make, an outcome, or the need for another request."""
        if watcher.stop.is_set():
            raise StoppedError
        self._requests_left -= 1
        try:
            reply = self._model.reply(self.transcript, self._tools, watcher.stop)
        except RefusedRequestError as refusal:
            self._adapt(refusal)
        except ServiceError as error:
            self._end(reason=error)
        else:
            self._take(reply, watcher)

    def _adapt(self, refusal: RefusedRequestError) -> None:
        if refusal.remedy == "shorter" and (self._remedy == "shorter" or not self._requests_left):
            self._fail("context")
        elif not self._requests_left:
            self._end(reason=refusal)
        elif refusal.remedy != "same_again":
            self._begin(refusal.remedy)

    def _take(self, reply: BaseMessage, watcher: Watcher) -> None:
        as_sent, text = reply.additional_kwargs[AS_SENT], without_thinking(reply.text)
        thinking = f"{reply.text} {as_sent.get('reasoning_content') or as_sent.get('reasoning') or ''}"
        calls = sent_calls(as_sent["tool_calls"]) or printed_calls(text or thinking, LOOKUPS)
        finish = reply.response_metadata.get("finish_reason")
        if calls and self._tools:
            self._take_calls(calls[:_MOST_CALLS], as_sent)
        elif finish in _CUT_OFF:
            self._send_back("", "cut", "", watcher)
        else:
            self._take_answer("" if calls else text, watcher)

    def _take_calls(self, calls: list[Call], as_sent: dict[str, object]) -> None:
        """They go back with ids of their own and sound arguments, or a server would refuse the conversation."""
        if not self._requests_left or self._room_left() < 0:
            self._fail("steps")
            return
        ids = {
            call["id"] for message in self.transcript if isinstance(message, AIMessage) for call in message.tool_calls
        }
        for call in calls:
            own_id = call.id if call.id and call.id not in ids else f"call{len(ids):05}"
            ids.add(own_id)
            self._calls.append(
                Call(own_id, call.name if _TOOL_NAME.fullmatch(call.name) else "unnamed", call.arguments)
            )
        made = [ToolCall(id=call.id, name=call.name, args=call.arguments or {}) for call in self._calls]
        self.transcript.append(AIMessage("", tool_calls=made, additional_kwargs={AS_SENT: as_sent}))

    def _take_answer(self, text: str, watcher: Watcher) -> None:
        case = self._case
        checker = Checker(self._results.read, case.question, case.language, case.access.calendar)
        answer = checker.check(self._secrets.restored(text))
        if answer.fault:
            self._send_back(text, *answer.fault, watcher)
        elif answer.unsupported and self._may_send_back():
            self._send_back(text, "value", ", ".join(answer.unsupported), watcher)
        else:
            self._end(answer)

    def _may_send_back(self) -> bool:
        return not self._was_sent_back and self._requests_left > 0 and self._room_left() > 0

    def _send_back(self, text: str, cause: str, words: str, watcher: Watcher) -> None:
        if not self._may_send_back():
            self._fail(cause)
            return
        self._was_sent_back = True
        watcher.on_step(self._case.access.say("step.again"))
        advice = self._tell(
            f"fault.{cause}", words=self._secrets.labelled(words), language=self._case.access.say("language")
        )
        # Several servers refuse an empty message, and two of the user's in a row.
        self.transcript += [AIMessage(text or self._tell("no_reply")), HumanMessage(advice)]

    def look(self, watcher: Watcher) -> None:
        """Make the calls of the last reply."""
        calls, self._calls = self._calls, []
        for position, call in enumerate(calls):
            if watcher.stop.is_set():
                raise StoppedError
            share = min(room.ONE_RESULT, room.ONE_ROUND // len(calls))
            size = min(share, (self._room_left() - 2 * room.LEAST_RESULT) // (len(calls) - position))
            lines = self._result(call, size, watcher)
            if call is calls[-1]:
                is_full = self._room_left() - room.tokens_in("\n".join(lines)) < 3 * room.LEAST_RESULT
                lines += ["", self._tell("reminder", question=self._case.question)]
                lines += [self._tell("answer_now")] * (self._requests_left == 1 or is_full)
            self.transcript.append(ToolMessage("\n".join(lines), tool_call_id=call.id))

    def _result(self, call: Call, size: int, watcher: Watcher) -> list[str]:
        if call.arguments is None:
            return [self._tell("broken_arguments")]
        if (key := json.dumps([call.name, call.arguments], sort_keys=True)) in self._made:
            return [self._tell("repeated")]
        if size < room.LEAST_RESULT and call.name != "calculate":
            return [self._tell("no_room")]
        self._made.add(key)
        try:
            told = self._looked_up(call.name, call.arguments, size, watcher)
        except MizehError as error:
            return [str(error)]
        self._steps.append(Step(name=call.name, arguments=call.arguments, found=told.found))
        return told.lines

    def _looked_up(self, name: str, arguments: dict[str, object], size: int, watcher: Watcher) -> Told:
        row, access = look_up_named(name), self._case.access
        given = row.checked(with_limit(row, arguments))
        self._described.append(line := described(access, row, given))
        watcher.on_step(line)
        return self._results.write(row, given, row.run(access, given), size)
