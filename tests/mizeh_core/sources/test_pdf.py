import pytest

from mizeh_core.errors import UnreadableError
from mizeh_core.sources.pdf.reader import read_pdf
from tests.mizeh_core.sources.files import pdf
from tests.support import bring, rows

GREETING = "שלום לכל הדיירים"


@pytest.mark.parametrize("turn", ["1 0 0 1 0 0", "0 1 -1 0 750 0", "-1 0 0 -1 600 800", "0 -1 1 0 -200 800"])
@pytest.mark.parametrize(
    "pieces",
    [
        ("הקוד הוא ", "Tr33!house$9", " בכל יום"),
        ("סיסמה: ", "Red+Door=7"),
        ("המחיר ", "1,234.50", " שקלים"),
        ("דירה ", "4", ", ", "Wifi", " חינם"),
    ],
)
def test_codes_and_numbers_keep_their_order_on_a_page_turned_any_way(pieces, turn):
    drawn = "".join(piece if i % 2 else piece[::-1] for i, piece in reversed(list(enumerate(pieces))))
    assert read_pdf(pdf(GREETING[::-1], drawn, turn=turn)).text == f"{GREETING}\n{''.join(pieces)}"


@pytest.mark.parametrize("brackets", ["()", ")("])
def test_brackets_face_what_they_hold_however_they_are_named(brackets):
    drawn = f"{'הגיע'[::-1]} {brackets[0]}Nova 5{brackets[1]} {'המזגן'[::-1]}"
    assert read_pdf(pdf(drawn)).text == "המזגן (Nova 5) הגיע"


@pytest.mark.parametrize("called", ["cp1252", "mac_roman"])
def test_an_old_hebrew_font_is_read(called):
    drawn = GREETING[::-1].encode("cp1255").decode(called)
    assert read_pdf(pdf(drawn, "café crème")).text == f"{GREETING}\ncafé crème"


@pytest.mark.parametrize(
    "gibberish", ["\ue001\ue002\ue003 \ue004\ue005", "Договор аренды".encode("cp1251").decode("cp1252")]
)
def test_text_that_cannot_be_recovered_is_reported_and_not_stored(gibberish, workspace, tmp_path):
    with pytest.raises(UnreadableError, match="fonts"):
        read_pdf(pdf(gibberish))
    (tmp_path / "a.pdf").write_bytes(pdf("\uf0b7 Rent is due", gibberish))
    (note,) = bring(workspace, tmp_path / "a.pdf").notes
    assert "page 1 was left out" in note
    assert [document["text"] for document in rows(workspace, "document")] == ["Rent is due"]


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        ("the insur-", "ance pays", "the insurance pays"),
        ("a well-", "known firm", "a well-known firm"),
        ("in Tel-", "Aviv", "in Tel-Aviv"),
        ("to bil-", "ling@mail.test", "to bil-ling@mail.test"),
    ],
)
def test_a_word_broken_at_the_end_of_a_line_is_whole(first, second, text):
    assert read_pdf(pdf(first, second)).text == text


def test_what_was_filled_in_stands_beside_its_label():
    annotations = [
        "/Subtype /Widget /FT /Tx /T (a) /V (AB-12) /Rect [200 696 300 712]",
        "/Subtype /Widget /FT /Btn /T (b) /V /Yes /AS /Yes /AP << /N << /Yes 4 0 R >> >> /Rect [200 678 212 690]",
        "/Subtype /Widget /FT /Btn /T (c) /V /Off /AS /Off /AP << /N << /Yes 4 0 R >> >> /Rect [200 658 212 670]",
        "/Subtype /Widget /FT /Tx /T (d) /V (hidden) /F 2 /Rect [300 696 400 712]",
        "/Subtype /FreeText /Contents (Lena Roth) /Rect [50 600 200 614]",
    ]
    text = read_pdf(pdf("Policy:", "Flood", "Fire", annotations=annotations)).text
    assert text == "Policy: AB-12\nFlood ☑\nFire ☐\nLena Roth"
