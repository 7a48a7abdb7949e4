import pytest

from mizeh_core.sources.whatsapp.chat import read_chat

ENGLISH = "\u200eMessages and calls are end-to-end encrypted."
HEBREW = "\u200fההודעות והשיחות מוצפנות מקצה לקצה."


def said(opening, sender, text):
    lines = [("Team", opening), ("Omri", "one"), (sender, opening[0] + text), ("Lena", "two")]
    chat = read_chat("".join(f"[14/05/2026, 10:00:00] {name}: {words}\n" for name, words in lines), None)
    return [message.text for message in chat.messages][1:-1]


@pytest.mark.parametrize(
    ("opening", "sender", "text"),
    [
        (ENGLISH, "Team", "Wording that no release has had"),
        (ENGLISH, "Omri", "Omri scheduled an event"),
        (ENGLISH, "Omri", "Call failed, \u200eTry again"),
        (ENGLISH, "Omri", "Member tags are here. Tap to learn more."),
        (HEBREW, "עומרי", "עומרי ביטל/ה אירוע"),
    ],
)
def test_a_notice_is_left_out(opening, sender, text):
    assert said(opening, sender, text) == []


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        (ENGLISH, "Call me when you land"),
        (ENGLISH, "The security code is 4412"),
        (ENGLISH, "Her phone number is 052-555-0171"),
        (ENGLISH, "Who changed the group photo?"),
        (HEBREW, "קוד האבטחה הוא 4412"),
        (HEBREW, "דרוש/ה בייביסיטר"),
        (HEBREW, "שיחת וידאו מחר בשמונה"),
    ],
)
def test_typed_text_that_opens_with_a_mark_is_kept(opening, text):
    assert said(opening, "Omri", text) == [text]


FRENCH = "\u200eLes messages et les appels sont chiffrés de bout en bout."


@pytest.mark.parametrize("text", ["C'est 5831, la porte du fond", "À demain.", "Omri, c'est moi", "Omri arrive à 9"])
def test_in_an_unknown_language_marked_text_is_kept(text):
    assert said(FRENCH, "Omri", text) == [text]


@pytest.mark.parametrize(("sender", "text"), [("Omri", "Omri a rejoint le groupe"), ("Team", "Le sujet a changé")])
def test_in_an_unknown_language_a_notice_shows_by_its_sender(sender, text):
    assert said(FRENCH, sender, text) == []


def test_an_export_can_open_with_typed_text_after_a_mark():
    (message,) = read_chat("[14/05/2026, 10:00:00] Omri: \u200eLe code est 5831.\n", None).messages
    assert message.text == "Le code est 5831."
