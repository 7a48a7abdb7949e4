"""A long menu is shown a page at a time. Its options keep their numbers, and any of them can be chosen."""

from mizeh_core.dialogue.records import Menu
from mizeh_core.language.sentence import Sentence

PAGE = 10


def shown_positions(menu: Menu) -> range:
    start = menu.get("start", 0)
    return range(start, min(start + PAGE, len(menu["options"])))


def is_paged(menu: Menu) -> bool:
    return len(menu["options"]) > PAGE


def asks_for_more(s: Sentence) -> bool:
    covered = {i for span in s.find("reply_more") for i in span}
    rest = (i for i in range(len(s)) if i not in covered)
    return bool(covered) and all(s.is_stop(i) or s.is_a(i, "reply_filler", "command", "courtesy") for i in rest)


def next_page(menu: Menu) -> Menu:
    """After the last page comes the first."""
    return {**menu, "start": shown_positions(menu).stop % len(menu["options"]), "misses": 0}
