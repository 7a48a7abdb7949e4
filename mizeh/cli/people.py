"""`mizeh people`: list, look up and correct."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mizeh.cli.output import counted, json_line, show
from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh_core.archive.database import Archive
    from mizeh_core.people.directory import Directory, Person

_USAGE = {"merge": "NAME NAME...", "split": "NAME PART...", "alias": "NAME ALIAS", "unalias": "ALIAS"}


def people(
    names: Annotated[list[str] | None, typer.Argument(help="Names to look up, or a correction.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Use JSON lines.")] = False,
) -> None:
    """List everyone, or show who a name can mean.

    To correct the directory, giving each person by name or by id:

    mizeh people merge NAME NAME...

    mizeh people split NAME PART... (a part is a chat, a sender's name or a phone number)

    mizeh people alias NAME ALIAS

    mizeh people unalias ALIAS
    """
    from mizeh_core.archive.database import Archive
    from mizeh_core.people.directory import Directory
    from mizeh_core.settings import Settings

    settings = Settings.load()
    with Archive(settings.home) as archive:
        directory = Directory(archive, settings.region)
        if names and names[0] in _USAGE and not as_json:
            show(_correct(archive, directory, names[0], names[1:]))
        elif names:
            _look_up(archive, directory, names, as_json)
        else:
            _list(archive, directory, as_json)


def _row(archive: "Archive", directory: "Directory", person: "Person") -> dict[str, Any]:
    from mizeh_core.people.activity import activity_of

    activity = activity_of(archive, directory, person)
    row = {
        "id": person.id,
        "name": person.name,
        "names": person.names,
        "phones": person.phones,
        "is_owner": person.is_owner,
    }
    return {**row, "messages": activity.messages, "documents": len(activity.documents), "groups": activity.groups}


def _line(row: dict[str, Any]) -> str:
    facts = ["you"] * row["is_owner"] + [f"also {name}" for name in row["names"][1:]] + row["phones"]
    facts += [counted(row[noun + "s"], noun) for noun in ("message", "document") if row[noun + "s"]]
    return f"{row['id']:>5}  {row['name']}" + (f"  ({', '.join(facts)})" if facts else "")


def _look_up(archive: "Archive", directory: "Directory", names: Sequence[str], as_json: bool) -> None:
    for name in names:
        match = directory.match(name)
        rows = [
            {**_row(archive, directory, person), "grade": match.grade.name.lower()}
            for person in directory.persons(match.owners)
        ]
        if as_json:
            print(json_line({"query": name, "matches": rows}))
        else:
            show("\n".join([f"{name}:", *map(_line, rows)]) if rows else f'Nobody is called "{name}".')


def _list(archive: "Archive", directory: "Directory", as_json: bool) -> None:
    from mizeh_core.people.corrections import suggest_merges

    for person in sorted(directory.people.values(), key=lambda person: person.name.casefold()):
        row = _row(archive, directory, person)
        (print if as_json else show)(json_line(row) if as_json else _line(row))
    if not directory.people and not as_json:
        show("Nobody is here yet: import a chat or contacts with `mizeh import PATH`.")
    for first, second in () if as_json else suggest_merges(directory):
        show(f"{first.name} and {second.name} may be one person. If so: mizeh people merge {first.id} {second.id}")


def _correct(archive: "Archive", directory: "Directory", action: str, words: Sequence[str]) -> str:
    from mizeh_core.people import corrections

    match action, words:
        case "merge", [_, _, *_]:
            merged = [corrections.one_person(directory, name) for name in words]
            corrections.merge(archive, merged)
            return f"{' and '.join(person.name for person in merged)} are now one person."
        case "split", [name, *parts]:
            leaving = corrections.split(archive, directory, corrections.one_person(directory, name), parts)
            described = "; ".join(corrections.describe_handle(directory, handle) for handle in leaving)
            return f"Now a person apart: {described}."
        case "alias", [name, alias]:
            person = corrections.one_person(directory, name)
            corrections.teach_alias(archive, person, alias)
            return f'"{alias}" now means {person.name}.'
        case "unalias", [alias]:
            corrections.remove_alias(archive, alias)
            return f'"{alias}" is no longer an alias.'
    raise MizehError(
        f"Write it as `mizeh people {action} {_USAGE[action]}`, with quotes around a name of several words."
    )
