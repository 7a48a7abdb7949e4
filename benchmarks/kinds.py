"""The time of each kind of question on a generated archive, in empty turns.

usage: python -m benchmarks.kinds [MESSAGES] [--beside FOLDER] [--now TIME]

With --beside, the archive also holds that folder's chats; give --now as the time at which they end.
"""

import argparse
import sys
from datetime import datetime
from pathlib import Path
from statistics import median

from benchmarks.common import empty_turn, timed, workspace_of
from benchmarks.generated import GROUP, NOW, PERSON, generated_files
from mizeh import Assistant
from mizeh_core.archive.filter import Filter
from mizeh_core.archive.messages import count_messages
from mizeh_core.kinds.table import KINDS

MOST_TURNS = 100
_ROUNDS = 5
_LISTING = f"What did {PERSON} write?"
QUESTIONS = {
    "search": [f"What did {PERSON} say about the garden?"],
    "recent": [_LISTING],
    "asked": [f"What did {PERSON} ask me?"],
    "last": [f"last message from {PERSON}"],
    "first": [f"the first message in {GROUP}"],
    "last_talked": [f"When did I last talk to {PERSON}?"],
    "count": [f"How many messages did {PERSON} send?"],
    "most": [f"Who wrote most in {GROUP}?"],
    "who": [f"Who is {PERSON}?"],
    "upcoming": ["what do I have on Thursday", "מה יש מחר", "what's coming up", "what do I have in July"],
    "brief": ["brief me"],
    "waiting": ["who is waiting for my answer"],
    "awaiting": ["who hasn't answered me"],
    "promised": ["what did I promise"],
    "debts": ["who owes me money"],
    "catch_up": [f"catch me up on {GROUP}", "what did I miss"],
    "total": ["how much did I pay for electricity in 2025", "how much did I spend this year"],
    "average": ["what is the average water bill"],
    "highest": ["what was the highest electricity bill"],
    "lowest": ["what was the lowest electricity bill"],
    "change": ["how much did the electricity bill go up"],
    "bill_count": ["how many water bills do I have"],
    "context": ["show me the conversation"],
    "source": ["who said that"],
    "more": ["more"],
    "previous": ["the one before"],
    "help": ["help"],
    "holdings": ["which chats do you have"],
    "greeting": ["hi"],
    "thanks": ["thanks"],
    "errand": [f"remind me to call {PERSON}"],
}


def _seconds(assistant: Assistant, kind: str, text: str, now: datetime) -> float:
    """The median of a few rounds, each in a new thread. A follow-up gets an answer to follow."""
    rounds = []
    for thread in (f"{text} {number}" for number in range(_ROUNDS)):
        if KINDS[kind].use == "follow_up":
            assistant.ask(_LISTING, thread=thread, now=now)
        rounds.append(timed(assistant.ask, text, thread=thread, now=now))
    return median(rounds)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("messages", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--now", type=datetime.fromisoformat, default=NOW)
    args = parser.parse_args()
    now, beside = args.now, sorted(args.beside.iterdir()) if args.beside else []
    faults = [f"{kind} has no question here" for kind in KINDS if kind not in QUESTIONS]
    with workspace_of(generated_files(args.messages, now), beside) as workspace, Assistant(workspace) as assistant:
        print(f"{count_messages(workspace.archive, Filter()):,} messages")
        for kind, text in ((name, asked) for name in KINDS for asked in QUESTIONS.get(name, ())):
            # Measured anew each time, since a shared machine's speed drifts.
            baseline = empty_turn()
            first = timed(assistant.ask, text, thread=f"first {text}", now=now) / baseline
            read = [intent["kind"] for intent in assistant.ask(text, thread=text, now=now)["intents"]]
            turns = _seconds(assistant, kind, text, now) / baseline
            print(f"{kind:12} {turns:6.1f} (the first time {first:6.1f})  {text}")
            faults += [f"{text!r} was read as {read}"] * (KINDS[kind].use == "question" and read != [kind])
            faults += [f"{text!r} took over {MOST_TURNS} empty turns"] * (turns > MOST_TURNS)
    print("\n".join(faults) or f"Every kind is within {MOST_TURNS} empty turns.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
