"""Small talk, the guide, and what the archive holds. None of them searches."""

from collections import Counter

from mizeh_core.archive.documents import select_documents
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import count_by_handle
from mizeh_core.archive.threads import cited_mark
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.language.layout import isolate, shorten

_TITLE_CHARACTERS, _CHATS_SHOWN, _DOCUMENTS_SHOWN = 40, 20, 5


def _busiest(inquiry: Inquiry) -> list[int]:
    """The chats, by how much was written in them."""
    counts, directory = Counter[int](), inquiry.directory
    for number, count in count_by_handle(inquiry.archive, Filter()).items():
        counts[directory.handles[number].chat_id or 0] += count
    return sorted(directory.chats, key=lambda chat: -counts[chat])


def _short(title: str) -> str:
    return isolate(shorten(title, _TITLE_CHARACTERS))


def guide(inquiry: Inquiry) -> Result:
    """Its examples name the owner's own people, groups and documents, so that each can be typed as it stands."""
    say, chats = inquiry.say, [inquiry.directory.chats[chat] for chat in _busiest(inquiry)]
    direct = [chat for chat in chats if chat.peer_id][:1]
    groups = [chat for chat in chats if not chat.peer_id][:1]
    documents = select_documents(inquiry.archive, Filter())[:1]
    examples = [
        *(say("guide.person", name=_short(inquiry.collector.chat_title(chat.id))) for chat in direct),
        *(say("guide.group", name=_short(chat.title)) for chat in groups),
        *(say("guide.document", title=_short(document.title)) for document in documents),
        *say("guide.others").split("|"),
    ]
    cited = [
        *(cited_mark("chat", chat.id) for chat in direct + groups),
        *(cited_mark("document", d.id) for d in documents),
    ]
    return Result(None, lines=[say("guide"), *(f"• {example}" for example in examples), say("guide.then")], cited=cited)


def holdings(inquiry: Inquiry) -> Result:
    say, chats, documents = inquiry.say, _busiest(inquiry), select_documents(inquiry.archive, Filter())
    chats, every_chat = chats[:_CHATS_SHOWN], chats
    titles = {
        "chats": ([inquiry.collector.chat_title(chat) for chat in chats], len(every_chat)),
        "documents": ([document.title for document in documents[:_DOCUMENTS_SHOWN]], len(documents)),
    }
    lines = [
        f"{say(f'count.{noun}', count=count)}: {', '.join(map(_short, shown))}{'…' * (count > len(shown))}"
        for noun, (shown, count) in titles.items()
        if count
    ]
    cited = [
        *(cited_mark("chat", c) for c in chats),
        *(cited_mark("document", d.id) for d in documents[:_DOCUMENTS_SHOWN]),
    ]
    return Result(None, lines=lines or [say("empty_archive")], cited=cited)


def stock_reply(inquiry: Inquiry) -> Result:
    """The fixed wording under the kind's own name."""
    return Result(None, lines=[inquiry.say(f"talk.{inquiry.plan['kind']}")])
