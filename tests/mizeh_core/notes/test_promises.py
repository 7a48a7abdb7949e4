"""Short chats, and the requests and promises that they leave open. Model-written."""

import pytest

PDF = "> lease_notes.pdf (file attached)"


def still_open(chat, sort, script, *, mine, days_later=1):
    notebook, run = chat(script, days_later)
    state = "agreed" if sort == "promise" else "proposed"
    return [note for note in notebook.notes(sort, run) if note.state == state and notebook.is_owners(note) == mine]


@pytest.mark.parametrize(
    ("script", "count"),
    [
        ("> hi | Which size do you need?", 1),
        ("> hi | Which size do you need? | and what colour?", 1),
        ("Which size do you need? | ... | > large", 0),
        ("Which size do you need? | ... | > have you seen my keys?", 1),
        ("> hi | Which size do you need? | never mind", 0),
        ("> hi | Why do I even bother?", 0),
        ("> hi | Let me know if you need anything", 0),
        ("> hi | תוכלי לשלוח לי את החוזה", 1),
        ("> hi | + hello | Does anyone have a ladder?", 0),
        ("> hi | + hello | Tess can you bring the ladder?", 1),
        ("Tess can you bring the ladder? | + I have one too | > sure", 0),
        ("Tess can you bring the ladder? | + I got the job | + starting in May | > wonderful news", 1),
    ],
)
def test_the_requests_that_wait_for_the_owner(chat, script, count):
    assert len(still_open(chat, "request", script, mine=False)) == count


def test_a_question_of_the_moment_lapses(chat):
    assert not still_open(chat, "request", "> hi | are you home?", mine=False, days_later=3)


@pytest.mark.parametrize(
    ("script", "count"),
    [
        ("hi | > I'll write up the lease notes", 1),
        ("hi | > אשלח לך את החוזה השבוע", 1),
        ("Can you print the tickets? | > sure", 1),
        ("Can you do Tuesday? | > sure", 0),
        ("Is the shop open? | > I'll check", 0),
        ("hi | > I'll be fine", 0),
        ("hi | > יהיה בסדר, מבטיחה", 0),
        ("hi | > I'll bring the keys down in 5 min", 0),
        ("hi | > maybe I'll paint the fence", 0),
        (f"hi | > I'll write up the lease notes | ... | {PDF}", 0),
        (f"hi | > I'll write up the budget | ... | can you send the old contract? | {PDF}", 1),
        ("hi | > I'll write up the budget | ... | > the budget is in the shared folder", 0),
        ("hi | > I'll write up the budget | ... | thanks for the budget", 0),
        ("hi | > I'll write up the budget | thanks!", 1),
        ("hi | > I'll write up the budget | no need", 0),
        ("hi | > I'll write up the budget | ... | and the budget? | > sorry, I'll send it tomorrow", 1),
        ("hi | > I'll write up the budget | ... | and the budget? | > not yet", 1),
        ("hi | > I'll write up the budget | ... | > I'll fix the gate", 2),
    ],
)
def test_the_promises_that_the_owner_has_not_kept(chat, script, count):
    assert len(still_open(chat, "promise", script, mine=True)) == count


@pytest.mark.parametrize(
    ("promise", "days_later", "count"),
    [
        ("I'll bring a cake on Tuesday", 2, 1),
        ("I'll bring a cake on Tuesday", 3, 0),
        ("I'll send the budget by Tuesday", 10, 1),
        ("I'll send the budget by Tuesday", 30, 0),
    ],
)
def test_an_errand_is_over_with_its_day_and_other_work_is_overdue(chat, promise, days_later, count):
    assert len(still_open(chat, "promise", f"hi | > {promise}", mine=True, days_later=days_later)) == count


def test_a_kept_promise_leads_back_to_its_request(chat):
    notebook, run = chat("Could you send the recipe? | > sure | ... | > here it is: two eggs")
    promise = notebook.note_on("promise", run[1])
    assert [(note.sort, note.state) for note in promise.history()] == [
        ("promise", "done"),
        ("promise", "agreed"),
        ("request", "proposed"),
    ]


def test_an_item_is_a_request_only_in_a_chat_that_is_a_list(chat):
    things = "staples | glue | paper clips | toner | envelopes | markers | folders | batteries | > stamps"
    notebook, run = chat(things)
    assert notebook.asks(run[-1])
    assert not notebook.asks(run[1])
