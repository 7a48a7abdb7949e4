from base64 import b64encode
from email.message import EmailMessage

import pytest

from mizeh_core.sources.content import Content
from mizeh_core.sources.decoding import decode
from mizeh_core.sources.mail import read_email
from mizeh_core.sources.pdf.reader import read_pdf
from mizeh_core.sources.webpage import read_html
from tests.mizeh_core.sources.files import pdf

READERS = {".pdf": read_pdf, ".txt": lambda data: Content(decode(data)), ".html": None}
TEXT = "שלום רב, המפתח נמצא אצל השכנים בקומה השנייה\nתודה רבה ולהתראות"


def letter(transfer="8bit", attached=None):
    message = EmailMessage()
    message["From"], message["Subject"] = "Lena Roth <lena@mail.test>", "המפתח"
    message.set_content(TEXT, cte=transfer)
    message.add_alternative(f"<p>{TEXT}</p>", subtype="html", cte=transfer)
    message.add_attachment(attached or pdf("900 in all"), "application", "pdf", filename="quote.pdf")
    return message.as_bytes()


@pytest.mark.parametrize("transfer", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1255"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", " \n"])
def test_an_email_reads_the_same_however_it_is_saved_again(transfer, encoding, line_end):
    saved = letter(transfer).decode().replace("\n", line_end).encode(encoding)
    text = f"Subject: המפתח\nFrom: Lena Roth <lena@mail.test>\n\n{TEXT}\n\nquote.pdf\n900 in all"
    assert read_email(saved, READERS) == (text, None, "המפתח", "Lena Roth", (), "")


def test_an_attachment_that_cannot_be_read_is_reported_and_costs_only_itself():
    content = read_email(letter(attached=b"%PDF-1.4 and no more"), READERS)
    assert TEXT in content.text
    assert content.notes == ("its part quote.pdf was left out: the PDF is damaged",)


def test_a_long_page_of_unclosed_paragraphs_is_read_whole():
    assert read_html("<title>Rent</title>" + "<p>due" * 20_000).text == "Rent" + "\ndue" * 20_000


@pytest.mark.parametrize("label", ["iso-8859-8-i", "ISO-8859-8-I", "iso-8859-8-e", "iso-8859-8", "windows-1255"])
def test_hebrew_headers_are_read_under_any_of_their_labels(label):
    name, subject = "לאה רוט", "קבלה ₪"
    sender, title = (f"=?{label}?B?{b64encode(text.encode('cp1255')).decode()}?=" for text in (name, subject))
    file = f"Content-Disposition: attachment; filename*={label}''%E0%E1.txt"
    content = read_email(f"From: {sender} <lea@mail.test>\nSubject: {title}\n{file}\n\nhello".encode(), READERS)
    assert (content.sender, content.title, content.notes) == (name, subject, ())
    assert "אב.txt" in content.text


def test_a_header_that_cannot_be_read_is_reported():
    assert "subject" in read_email(b"Subject: =?x-unknown?B?4OHi?=\n\nhello", READERS).notes[0]


def test_every_part_is_read_or_named():
    message = EmailMessage()
    message["Subject"] = "Boiler"
    message.set_content("Open this in a browser")
    message.add_alternative("<p>The boiler is serviced on Monday</p>", subtype="html")
    message.add_attachment(pdf("900 in all"), "application", "pdf", filename="quote 3.5")
    message.add_attachment(b"PK", "application", "octet-stream", filename="parts.xlsx")
    content = read_email(message.as_bytes(), READERS)
    assert all(words in content.text for words in ("serviced on Monday", "900 in all", "parts.xlsx"))
    assert content.notes == ("its part parts.xlsx was left out: that kind is not read in an email",)
