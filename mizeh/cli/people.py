"""`mizeh people`: list, look up and correct."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from mizeh.cli.output import json_line, show
from mizeh.reports import counted
from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh.assistant import Assistant
    from mizeh_core.people.listing import ListedPerson
    from mizeh_core.workspace import Workspace

_USAGE = {
    "merge": "merge NAME NAME...",
    "dismiss": "dismiss NAME NAME...",
    "split": "split NAME PART...",
    "alias": "alias NAME ALIAS",
    "unalias": "unalias ALIAS",
    "undo": "undo",
}


def people(
    names: Annotated[list[str] | None, typer.Argument(help="Names to look up, or a correction.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Use JSON lines.")] = False,
    aliases: Annotated[
        list[str] | None, typer.Option("--alias", help="In a split, an alias that goes with the parts that leave.")
    ] = None,
) -> None:
    """List everyone, or show who a name can mean.

    To correct the directory, giving each person by name or by id:

    mizeh people merge NAME NAME...

    mizeh people dismiss NAME NAME... (stop suggesting that they are one person)

    mizeh people split NAME PART... (a part is a chat, a sender's name or a phone number)

    mizeh people alias NAME ALIAS

    mizeh people unalias ALIAS

    mizeh people undo (the last correction)
    """
    from mizeh.assistant import Assistant

    if aliases and (names or [""])[0] != "split":
        raise MizehError("--alias is only for a split. To give an alias, run `mizeh people alias NAME ALIAS`.")
    with Assistant.open() as assistant:
        if names and names[0] in _USAGE and not as_json:
            show(_correct(assistant.workspace, names[0], names[1:], aliases or []))
        elif names:
            _look_up(assistant, names, as_json)
        else:
            _list(assistant, as_json)


def _line(row: "ListedPerson") -> str:
    facts = ["you"] * row["is_owner"] + [f"also {name}" for name in row["names"][1:]] + row["phones"]
    counts = {"message": row["messages"], "document": row["documents"]}
    facts += [counted(count, noun) for noun, count in counts.items() if count]
    return f"{row['id']:>5}  {row['name']}" + (f"  ({', '.join(facts)})" if facts else "")


def _look_up(assistant: "Assistant", names: Sequence[str], as_json: bool) -> None:
    for name in names:
        rows = assistant.people(name)
        if as_json:
            print(json_line({"query": name, "matches": rows}))
        else:
            show("\n".join([f"{name}:", *map(_line, rows)]) if rows else f'Nobody is called "{name}".')


def _list(assistant: "Assistant", as_json: bool) -> None:
    from mizeh_core.people.corrections import suggest_merges

    rows = assistant.people()
    if as_json:
        sys.stdout.writelines(json_line(row) + "\n" for row in rows)
        return
    show("\n".join(map(_line, rows)) or "Nobody is here yet: import a chat or contacts with `mizeh import PATH`.")
    for first, second in suggest_merges(assistant.workspace.directory()):
        show(f"{first.name} and {second.name} may be one person. If so: mizeh people merge {first.id} {second.id}")
        show(f"  If not: mizeh people dismiss {first.id} {second.id}")


def _correct(workspace: "Workspace", action: str, words: Sequence[str], aliases: Sequence[str]) -> str:
    from mizeh_core.people import corrections

    archive, directory = workspace.archive, workspace.directory()
    match action, words:
        case "merge", [_, _, *_]:
            merged = [corrections.one_person(directory, name) for name in words]
            corrections.merge(archive, merged)
            return f"{' and '.join(person.name for person in merged)} are now one person."
        case "dismiss", [_, _, *_]:
            apart = [corrections.one_person(directory, name) for name in words]
            corrections.dismiss_suggestion(archive, apart)
            return f"{' and '.join(person.name for person in apart)} will not be suggested as one person again."
        case "split", [name, *parts]:
            person = corrections.one_person(directory, name)
            leaving = corrections.split(archive, directory, person, parts, aliases).leaving
            described = "; ".join(corrections.describe_handle(directory, handle) for handle in leaving)
            return f"Now a person apart: {described}."
        case "alias", [name, alias]:
            person = corrections.one_person(directory, name)
            holders = " and ".join(one.name for one in corrections.would_lose_alias(archive, directory, person, alias))
            corrections.teach_alias(archive, person, alias)
            taken = f" It was taken from {holders}: `mizeh people undo` gives it back." if holders else ""
            return f'"{alias}" now means {person.name}.{taken}'
        case "unalias", [alias]:
            corrections.remove_alias(archive, alias)
            return f'"{alias}" is no longer an alias.'
        case "undo", []:
            corrections.undo(archive)
            return "The last correction is undone."
    raise MizehError(f"Write it as `mizeh people {_USAGE[action]}`, with quotes around a name of several words.")
