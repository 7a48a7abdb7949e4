"""A thread of 1,000 turns beside new ones: the time of a turn, and the size of the threads' file.

usage: python -m benchmarks.long_thread
"""

import sqlite3
import sys
from contextlib import closing
from statistics import median

from benchmarks.common import timed
from mizeh import Assistant
from mizeh_core.sample import sample_workspace

ROUND = ["What did Doron ask me?", "1", "What did he say about the tent?", "How much is the rent?"]


def main() -> int:
    with sample_workspace() as workspace, Assistant(workspace) as assistant:

        def play(thread: str) -> float:
            return sum(timed(assistant.ask, text, thread=thread) for text in ROUND)

        def size_after(turns: int) -> int:
            for _ in range(turns // len(ROUND)):
                play("old")
            with closing(sqlite3.connect(workspace.settings.home / "threads.db")) as threads:
                return int(
                    threads.execute(
                        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                    ).fetchone()[0]
                )

        early, late = size_after(100), size_after(900)
        ratio = median(play("old") / play(f"new {number}") for number in range(50))
    print(f"after 1,000 turns, a turn takes {ratio:.2f} of a new thread's; {late:,} bytes, and {early:,} after 100")
    return int(ratio > 1.25 or late > 1.25 * early)


if __name__ == "__main__":
    sys.exit(main())
