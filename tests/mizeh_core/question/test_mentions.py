from datetime import datetime

import pytest

from mizeh_core.archive.handles import CORRESPONDENT, correspondent_key, ensure_handle
from mizeh_core.language.sentence import Sentence
from mizeh_core.names.trades import role_words
from mizeh_core.people.directory import Directory
from mizeh_core.question.groups import groups_named
from mizeh_core.question.mention import span_of
from mizeh_core.question.mentions import find_mentions
from mizeh_core.values.dates import Calendar
from tests.support import bring, offered, write_chat

WORK, HIKES, FAMILY, GARDEN, CLASS = "Billing Squad", "Ridge Trail Crew", "משפחת אלמוג", "גן תאנה הורים", "הורי ב׳4"
TENANT, LEASE, FATHER, MOTHER = "רמי גולן השוכר", "רמי גולן", "עידו אבא של ליה", "גלית סער אמא של איתי"
GROUPS = {
    WORK: ["Ethan Brandt", "Galit Hoffman Studio"],
    HIKES: ["Ethan Moss", "Nadia Vet", "Boaz Lerner CPA"],
    FAMILY: ["אמא", "הדס אחותי", "Hank (Nadia's dad)"],
    GARDEN: [FATHER, MOTHER, "הדס הגננת"],
    CLASS: ["עידו פלד", "נורית המחנכת", "רמי מוסך", TENANT],
    "ועד בית": ["נורית המחנכת", "אמא"],
}


@pytest.fixture
def directory(workspace, tmp_path):
    for day, (title, senders) in enumerate(GROUPS.items(), 14):
        lines = (
            f"{day}/05/2026, 10:0{i} - {sender}: note {day}{i}" for i, sender in enumerate([*senders, "Shaked", "Zoe"])
        )
        write_chat(tmp_path / "in", title, *lines)
    cards = (f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nEND:VCARD\n" for name in ("אבא", "Boaz Winter", "Petra Lund"))
    (tmp_path / "in" / "contacts.vcf").write_text("".join(cards), encoding="utf-8")
    with workspace.archive.transaction():
        for name in (LEASE, "כרמל תאגיד מים", "Zentrix Travel Insurance"):
            ensure_handle(workspace.archive, correspondent_key(name), name, CORRESPONDENT)
    bring(workspace, tmp_path / "in", me="Shaked")
    return Directory(workspace.archive)


def mentions(text, directory):
    return find_mentions(Sentence(text), directory, Calendar(datetime(2026, 6, 15)))


def read(text, directory):
    """Each mention's words, its role, and whom or which groups it means."""
    return [
        (
            Sentence(text).written(span_of(item)),
            item["readings"][0]["role"],
            {
                *map(directory.name_of, item["readings"][0]["people"]),
                *(directory.chats[c].title for c in item["chats"]),
            },
        )
        for item in mentions(text, directory)
    ]


@pytest.mark.parametrize(
    ("text", "words", "role", "meant"),
    [
        ("מה הכתובת של גלית הופמן", "גלית הופמן", "any", {"Galit Hoffman Studio"}),
        ("מתי הטיסה של אבא", "אבא", "any", {"אבא"}),
        ("מה אמא של איתי כתבה", "אמא של איתי", "from", {MOTHER}),
        ("מה אבא של נדיה כתב", "אבא של נדיה", "from", {"Hank (Nadia's dad)"}),
        ("what did nadias dad say", "nadias dad", "from", {"Hank (Nadia's dad)"}),
        ("what did my brother say", "my brother", "from", set()),
        ("מה כרמל כתבה", "כרמל", "from", set()),
        ("מסמכים מכרמל", "מכרמל", "from", {"כרמל תאגיד מים"}),
        ("my claim with zentrix", "zentrix", "any", {"Zentrix Travel Insurance"}),
        ("מתי דיברתי עם רמי מהמוסך", "רמי מהמוסך", "with", {"רמי מוסך"}),
        ("what did Rami from the garage say", "Rami from the garage", "from", {"רמי מוסך"}),
        ("last message from ethan from work", "ethan from work", "from", {"Ethan Brandt"}),
        ("מה עידו מהגן מביא", "עידו מהגן", "any", {FATHER}),
        ("מה הבטחתי להדס הגננת", "להדס הגננת", "to", {"הדס הגננת"}),
        ("what did my sister hadas say", "my sister hadas", "from", {"הדס אחותי"}),
        ("what did rami the tenant ask", "rami the tenant", "from", {TENANT, LEASE}),
        ("מה רמי גולן כתב", "רמי גולן", "from", {TENANT, LEASE}),
        ("what did boaz say", "boaz", "from", {"Boaz Lerner CPA"}),
        ("boaz phone", "boaz", "any", {"Boaz Lerner CPA", "Boaz Winter"}),
        ("petras number", "petras", "any", {"Petra Lund"}),
        ("מה הווטרינרית אמרה", "הווטרינרית", "from", {"Nadia Vet"}),
        ("last message from the mechanic", "the mechanic", "from", {"רמי מוסך"}),
        ("מה המורה של יואב אמרה", "המורה של יואב", "from", {"נורית המחנכת"}),
        ('מה אני צריך לשלוח לרו"ח', 'לרו"ח', "to", {"Boaz Lerner CPA"}),
        ("what did i promise nadia", "nadia", "to", {"Nadia Vet"}),
        ("what did i say about the gift from nadia", "nadia", "about", {"Nadia Vet"}),
        ("מה ביקשתי מנורית", "מנורית", "to", {"נורית המחנכת"}),
        ("מה פספסתי בקבוצה של הגן", "בקבוצה של הגן", "any", {GARDEN}),
        ("מה ביקשו בקבוצה של הכיתה", "בקבוצה של הכיתה", "any", {CLASS}),
        ("מה חדש בהורי ב4", "בהורי ב4", "any", {CLASS}),
        ("מה היה בועד בית אתמול", "בועד בית", "any", {"ועד בית"}),
        ("catch me up on ridge trail", "ridge trail", "any", {HIKES}),
        ("who asked about dinner in the family chat", "family chat", "any", {FAMILY}),
    ],
)
def test_whom_a_question_names(directory, text, words, role, meant):
    assert read(text, directory) == [(words, role, meant)]


@pytest.mark.parametrize(
    "text",
    [
        "how much does Grandpa take now",
        "למה אחי אלרגי",
        "when does my brother land",
        "grandma's address",
        "how much is the travel insurance",
        "vet bill",
        "what did the electrician say",
        "מה החשמלאי אמר",
        "מה הקוד לשער של הגן",
        "כמה ועד בית משלמים",
        "מה אמרתי שאביא למסיבה בגן",
        "the dog, when is his shot",
        "הכלב מתי החיסון שלו",
    ],
)
def test_plain_words_name_nobody(directory, text):
    assert read(text, directory) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("who mentioned the kayak, not in Billing Squad", "not in Billing Squad"),
        ("מה כתבו היום חוץ מהקבוצה של העבודה", "חוץ מהקבוצה של העבודה"),
        ("messages about the kayak except from Nadia", "except from Nadia"),
        ("מה כתבו על הטיול לא בגן", "לא בגן"),
        ("מי כתב הכי הרבה חוץ מנורית", "חוץ מנורית"),
    ],
)
def test_an_exclusion_takes_in_its_negating_words(directory, text, words):
    (item,) = mentions(text, directory)
    assert (item["is_excluded"], Sentence(text).written(span_of(item))) == (True, words)


def test_a_negation_that_is_asked_about_excludes_nothing(directory):
    (item,) = mentions("who is not in Billing Squad", directory)
    assert not item["is_excluded"]


def test_a_hebrew_he_that_costs_is_not_asked_about(directory):
    assert [item["is_optional"] for item in mentions("כמה הוא עולה", directory)] == [True]


def test_a_chat_and_its_correspondent_are_one_choice(directory, assistant):
    options = offered(assistant.ask("מה רמי כתב?"))
    assert sorted(options) == [TENANT, "רמי מוסך"]
    (intent,) = assistant.ask(str(options.index(TENANT) + 1))["intents"]
    assert len(intent["people"]) == 2


def test_a_reply_names_a_group(directory):
    replies = ("the hiking one", "של המשפחה", "work", "the blue one")
    named = [[directory.chats[chat].title for chat in groups_named(reply, directory)] for reply in replies]
    assert named == [[HIKES], [FAMILY], [WORK], []]


def test_a_role_has_equivalents_in_both_languages():
    assert {"accountant", "cpa", 'רו"ח'} <= role_words("רואה החשבון")
    assert not role_words("רוח")
