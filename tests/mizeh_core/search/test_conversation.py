from mizeh_core.search.conversation import conversation_around


def shown(workspace, finder, words):
    found = finder("kayak")
    ranking = found.ranking()
    hit = next(line.item for line in ranking if words in line.text)
    return [message.text for message in conversation_around(found.lookup, workspace.searcher.skimmer, ranking, hit)]


def test_it_runs_in_order_from_the_hit_to_a_later_exchange(chats, finder, workspace):
    said = ["can i take the kayak", "until spring", "need the kayak back", "left it with Wilma"]
    times = ["02/03/2026, 10:00 - Omri", "02/03/2026, 10:05 - Me", "20/04/2026, 18:00 - Me", "20/04/2026, 18:30 - Omri"]
    chats(Omri=[f"{time}: {text}" for time, text in zip(times, said, strict=True)])
    assert shown(workspace, finder, "can i take") == said


def test_a_long_exchange_is_cut_around_the_hit_and_keeps_its_reply(chats, finder, workspace):
    said = [f"a line of idle talk, number {n}" for n in range(40)]
    said[20:22] = ["where is the kayak", "behind the shed"]
    chats(Omri=[f"02/03/2026, 10:{n:02} - {('Me', 'Omri')[n % 2]}: {text}" for n, text in enumerate(said)])
    lines = shown(workspace, finder, "kayak")
    assert lines[lines.index("where is the kayak") + 1] == "behind the shed"
    assert sum(map(len, lines)) < 400
