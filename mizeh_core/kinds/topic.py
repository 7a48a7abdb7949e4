"""A question on a topic: a contact card if one answers, and otherwise a search, widened if it is unsure."""

from mizeh_core.archive.messages import message_by_id, messages_from
from mizeh_core.kinds.cards import from_cards, labelled_people
from mizeh_core.kinds.inquiry import Inquiry
from mizeh_core.kinds.result import Result
from mizeh_core.kinds.topic_results import result_of
from mizeh_core.notes.replies import BURST_SECONDS
from mizeh_core.search.answering import Search
from mizeh_core.search.wanted_values import holds_sort

_OF_A_PERSON = ("phone", "number", "email")
# A number may follow the recommendation by a few lines.
_NEXT_LINES = 5


def _points_into_quotation(inquiry: Inquiry) -> bool:
    """After "I recommend Yaron, 053-…", "his number" is Yaron's, and not that of whoever wrote it."""
    plan, (sort, _, number) = inquiry.plan, inquiry.plan["item"].partition(":")
    if not (sort == "message" and plan["people"] and inquiry.manner.has_pronoun):
        return False
    quoted = message_by_id(inquiry.archive, int(number)) if plan["wanted"] in _OF_A_PERSON else None
    after = messages_from(inquiry.archive, quoted.chat_id, quoted.time, quoted.id, _NEXT_LINES) if quoted else []
    lines = (message.text or "" for message in after if message.time - after[0].time < BURST_SECONDS)
    return any(holds_sort(line, "email" if plan["wanted"] == "email" else "phone", surely=True) for line in lines)


def search(inquiry: Inquiry) -> Result:
    if is_of_quoted := _points_into_quotation(inquiry):
        inquiry = inquiry.changed(link="continue", wanted="email" if inquiry.plan["wanted"] == "email" else "phone")
    plan, scope = inquiry.plan, inquiry.scope
    is_of_them = scope.people and set(plan["topic"]) <= {*plan["sort_words"], *inquiry.light_words}
    if not is_of_quoted and (card := from_cards(inquiry, scope.people if is_of_them else labelled_people(inquiry))):
        return card
    answer = Search(inquiry.searcher, scope, inquiry.days.calendar).run()
    if not answer.is_sure and plan["subject"] == "documents":
        return search(inquiry.changed(subject="any"))
    is_only_assumed = plan["document"] or (plan.get("series") and not plan["names_paper"])
    if not answer.is_sure and is_only_assumed and plan["topic"] != plan["sort_words"]:
        elsewhere = search(inquiry.changed(document=None, series=[]))
        if elsewhere.found == "answer":
            return elsewhere
    return result_of(inquiry, answer)
