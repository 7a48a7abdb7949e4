"""What a message means, decided once.

`record.py` has the note, and `matcher.py` the cue words that rules read. A chat's plans, requests and promises come
through `Notebook`, in `notebook.py`:

    notebook.notes("plan", run)         each plan of a stretch of one chat, once, as it last stood
    notebook.note_on("plan", message)   the plan that a message is a step of, as it finally stands, or None

Of that note, `state` is "proposed", "agreed" or "off", `when` has the final day and hour, and `said.item` is the
message that last changed it. `history()` goes back through its earlier forms.
Of a promise that is "done", `said.item` is what kept it.

With "money" it gives a chat's debts and payments. `bills.py` reads documents, and `settling.py` links their notes.
"""
