"""How often a question that names no contact is taken to name one, among 1,000 contacts with common first names.

It must be under 2%. The second figure is for a harder case, in which every contact has written too.

usage: python -m benchmarks.false_mentions DATA     (a folder with names/ and retrieval/)

Every Hebrew question counts as naming no contact, even one about a famous David, so the figure is an upper bound.
An English one names a contact if it has the first name of one, or of a sender, with a capital letter.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import as_contacts, as_senders, invented_people, workspace_of
from mizeh import Assistant


def mistakes(folder: Path, people: dict[str, str]) -> Iterator[bool]:
    with workspace_of(people, folder.rglob("*.txt")) as workspace, Assistant(workspace) as assistant:
        first_names = {person.name.split()[0] for person in workspace.directory().people.values()}
        for number, line in enumerate((folder / "questions.jsonl").read_text(encoding="utf-8").strip().split("\n")):
            question = json.loads(line)["question"]
            reply = assistant.ask(question, thread=str(number))
            if first_names.isdisjoint(re.findall("[A-Z][a-z]+", question)):
                yield reply["needs_clarification"] or any(intent["people"] for intent in reply["intents"])


def main(data: Path) -> int:
    people, shares = invented_people(data / "names", 1000), []
    folders = [data / "retrieval" / "heq", *sorted((data / "retrieval" / "locomo").iterdir())]
    for label, files in (("contacts", as_contacts(people)), ("contacts who all wrote in a group", as_senders(people))):
        found = [wrong for folder in folders for wrong in mistakes(folder, files)]
        shares.append(sum(found) / len(found))
        print(f"1,000 {label}: {sum(found)} of {len(found)} questions, {shares[-1]:.1%}")
    return int(shares[0] >= 0.02)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
