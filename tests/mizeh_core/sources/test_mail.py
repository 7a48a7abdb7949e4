from email.message import EmailMessage

import pytest

from mizeh_core.sources.mail import read_email
from mizeh_core.sources.pdf.reader import read_pdf
from mizeh_core.sources.webpage import read_html
from tests.mizeh_core.sources.files import pdf

READERS = {".pdf": read_pdf, ".txt": None, ".html": None}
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
