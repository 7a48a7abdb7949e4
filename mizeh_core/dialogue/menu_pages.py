"""A long menu is shown a page at a time. Its options keep their numbers, and any of them can be chosen."""

from mizeh_core.dialogue.records import Menu
from mizeh_core.language.sentence import Sentence

PAGE = 10
_SHOWN_WHOLE = 25
"""A menu of up to this many options is easier to scroll than to page."""


def shown_positions(menu: Menu) -> range:
    start = menu["start"]
    return range(start, min(start + PAGE, len(menu["options"]))) if is_paged(menu) else range(len(menu["options"]))


def is_paged(menu: Menu) -> bool:
    return len(menu["options"]) > _SHOWN_WHOLE


def asks_for_more(s: Sentence) -> bool:
    covered = {i for span in s.find("reply_more") for i in span}
    rest = (i for i in range(len(s)) if i not in covered)
    return bool(covered) and all(s.is_stop(i) or s.is_a(i, "reply_filler", "command", "courtesy") for i in rest)


def next_page(menu: Menu) -> Menu:
    """After the last page comes the first."""
    return {**menu, "start": shown_positions(menu).stop % len(menu["options"]), "misses": 0}
