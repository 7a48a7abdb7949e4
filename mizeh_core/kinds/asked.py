"""Someone's questions and requests."""

from dataclasses import replace
from itertools import islice

from mizeh_core.archive.documents import document_text
from mizeh_core.archive.messages import Message
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.recent import latest
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.selection import MOST_LOOKED_AT, Selection
from mizeh_core.language.text import sentence_spans
from mizeh_core.notes.acts import asks_for_something
from mizeh_core.search.expansion import QUOTE_CHARACTERS
from mizeh_core.search.scope import Scope
from mizeh_core.search.searcher import Item

_READ_CHARACTERS = 20_000


def _request_in(text: str) -> str:
    sentences = (text[start:end] for start, end in sentence_spans(text[:_READ_CHARACTERS]))
    # The marks around a sentence keep a document's "When the term ends..." from passing for a question.
    asking = (sentence for sentence in sentences if "?" in sentence or asks_for_something(f". {sentence}!"))
    return next(asking, "")[:QUOTE_CHARACTERS]


def asked(inquiry: Inquiry) -> Result:
    inquiry = inquiry if inquiry.plan["role"] == "to" else inquiry.changed(role="from")
    selection, directory = Selection(inquiry), inquiry.directory

    def asks(item: Item, scope: Scope) -> bool:
        if not isinstance(item, Message):
            return bool(scope.people) and bool(_request_in(document_text(inquiry.archive, item.id)))
        is_wanted = scope.people or scope.is_outgoing or item.handle_id not in directory.owner_handles
        return bool(is_wanted) and inquiry.notebook.asks(item)

    def in_group(item: Item) -> bool:
        return item.chat_id in directory.chats and directory.chats[item.chat_id or 0].peer_id is None

    def asking(scope: Scope) -> list[Item]:
        # What was asked in a group was not always asked of the owner.
        return sorted(
            (item for item in islice(selection.items(scope), MOST_LOOKED_AT) if asks(item, scope)), key=in_group
        )

    result = selection.show(selection.in_turns(asking), replies=True, part_of=_request_in)
    if result.quotes or not inquiry.scope.people or inquiry.plan["cursor"]:
        return result
    other = latest(inquiry.changed())
    return replace(other, found="closest") if other.quotes else other
