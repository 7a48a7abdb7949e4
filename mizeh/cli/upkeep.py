"""The commands that look after the data folder."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from mizeh.cli.importing import advise
from mizeh.cli.output import complain, json_line, progress_bar, show
from mizeh.reports import counted
from mizeh_core.errors import MizehError


def _status_lines(facts: dict[str, Any]) -> Iterator[str]:
    yield f"Data folder: {facts['home']}"
    held = [counted(facts[noun + "s"], noun) for noun in ("chat", "message", "document")]
    yield f"Archive: {', '.join(held)}, {facts['people']:,} {'person' if facts['people'] == 1 else 'people'}"
    yield f"You: {facts['owner'] or 'not known yet; add --me NAME to an import'}"
    for source in facts["sources"]:
        times = {"the newest from": source["newest"], "last read": source["last_read"]}
        dated = [f"{label} {time[:16].replace('T', ' ')}" for label, time in times.items() if time]
        if source["count"]:
            yield f"{source['name']}: {', '.join([counted(source['count'], source['holds']), *dated])}"
    yield f"Search by words: {'behind; the next question catches up' if facts['index_is_behind'] else 'up to date'}"
    left = facts["to_embed"]
    meaning = (
        f"{counted(left, 'passage')} to go; run `mizeh embed`" if left else "off" if left is None else "up to date"
    )
    yield f"Search by meaning: {meaning}"
    yield f"Reranker: {'on' if facts['reranker'] else 'off'}"
    if any(facts["bot"].values()):
        yield f"Waiting for `mizeh serve`: {', '.join(f'{count:,} {name}' for name, count in facts['bot'].items())}"
    yield from (f"{name} service: {problem or 'answers'}" for name, problem in facts["services"].items())
    if model := facts["model"]:
        place = "on this machine" if model["is_local"] else "not on this machine"
        yield f"Model: {model['name']} at {model['host']}, {place}"
        yield f"Kept from the model: {', '.join(model['kept_back']) or 'no chat'}"
    else:
        yield "Model: none, so answers are values, lists and quotations. `mizeh model` connects one"


def status(as_json: Annotated[bool, typer.Option("--json", help="Use JSON.")] = False) -> None:
    """Show what the archive holds, how fresh it is, and whether each configured service answers."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant:
        facts = assistant.status()
    show(json_line(facts) if as_json else "\n".join(_status_lines(facts)))


def reindex(
    give_up: Annotated[bool, typer.Option("--give-up", help="Stop trying to clear an old Qdrant server.")] = False,
) -> None:
    """Build the search index again from the archive. Embeddings are kept."""
    from mizeh.assistant import Assistant

    with Assistant.open() as assistant, progress_bar() as progress:
        show(f"Indexed {counted(assistant.reindex(progress, give_up=give_up), 'passage')}.")
        advise(assistant.make_searchable(progress))


def forget(
    words: Annotated[list[str], typer.Argument(metavar="[chat|document|person] NAME", help="A whole name, or an id.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Remove a chat, a document or a person from the archive, the index, the embeddings and the threads."""
    from mizeh.assistant import Assistant
    from mizeh_core.ingest.forgetting import KINDS

    kind = words[0] if words[0] in KINDS and words[1:] else None
    with Assistant.open() as assistant:
        target = assistant.preview_forget(" ".join(words[bool(kind) :]), kind=kind)
        show(f'This removes the {target.kind} "{target.name}":')
        lines = [counted(target.message_count, "message")] if target.kind != "document" else []
        lines += [f'the whole chat "{title}"' for title in target.chat_titles]
        lines += [f'the document "{document.title}"' for document in target.documents]
        lines += [f'the contact card "{name}"' for name in target.cards]
        lines.append("every conversation with Mizeh that quoted or named it, or in which a model read it")
        show("\n".join(f"  {line}" for line in lines))
        if target.is_owner:
            show("This person is you. What you wrote goes from every chat, and Mizeh will no longer know who you are.")
        if not yes and not _is_confirmed():
            raise MizehError("Nothing was removed. To go ahead, answer y or add --yes.")
        with progress_bar() as progress:
            threads = assistant.forget(target, progress)
        uncleared = assistant.workspace.indexer.uncleared()
    show(f"Removed, with {counted(threads, 'conversation')}.")
    if uncleared:
        raise MizehError(uncleared)


def _is_confirmed() -> bool:
    complain("It cannot be undone. Remove it? [y/N]")
    try:
        return input().strip().casefold() in ("y", "yes", "כן")
    except EOFError:
        return False
