import random
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from mizeh_core.values.bills import read_bill
from mizeh_core.values.dates import Calendar

CALENDAR = Calendar(datetime(2026, 6, 15, tzinfo=UTC))


def read(text, title="scan"):
    """Read a document whose lines are parted by semicolons."""
    return read_bill(title, text.replace("; ", "\n"), CALENDAR)


@pytest.mark.parametrize(
    ("text", "total", "currency"),
    [
        (
            'חשבון חשמל; חשבון קודם: 410.00 ש"ח; סה"כ לפני מע"מ 500.00; מע"מ 18% 90.00; סה"כ לתשלום 590.00 ₪',
            "590",
            "ILS",
        ),
        ('חשבון מים; סה"כ צריכה 21 מ"ק; הסכום לתשלום; 244.10 ש״ח; לתשלום עד 30/04/2026', "244.10", "ILS"),
        ("הודעת תשלום ארנונה; 1,310.00 ₪ סה״כ לתשלום; 1,270.00 ₪ חיוב קודם", "1310", "ILS"),
        ('חשבונית מס 88; 200.00; סה"כ לפני מע"מ; 36.00; מע"מ; 236.00; סה"כ', "236", ""),
        ('חשבונית מס 88; סה"כ לפני מע"מ; מע"מ; סה"כ לתשלום; 200.00; 36.00; 236.00', "236", ""),
        ('חשבונית סלולר; חבילה 39.90 ש"ח לחודש; סה"כ כולל מע"מ 52.40; סה"כ הנחות 10.00', "52.40", "ILS"),
        ('חשבון דו-חודשי; סה"כ חיוב חודשי: 180 ש"ח', "180", "ILS"),
        ('חשבון גז; סה"כ לתשלום עד 15/05/2026: 97.30 ש"ח', "97.30", "ILS"),
        ('חשבון גז; סה"כ לתשלום (כולל מע"מ 18%): 97.30; מתוכו מע"מ 14.84', "97.30", ""),
        ('חשבון גז; סה"כ לתשלום לאחר הנחה: 97.30', "97.30", ""),
        ('חשבון גז; סה"כ לתשלום כולל חוב קודם: 197.30', "197.30", ""),
        ('קבלה 31; סה"כ פריטים 3; סה"כ 47.60; מזומן 100.00; עודף 52.40', "47.60", ""),
        ('קבלה 31; התקבל מאת רונה גל סך 450 ש"ח עבור שכר לימוד', "450", "ILS"),
        (
            "Vet invoice; Subtotal $200.00; Sales tax $16.00; Total $216.00; Paid $216.00; Balance due $0.00",
            "216",
            "USD",
        ),
        ("Invoice; Previous balance $80.00; Payment received -$80.00; Total amount due $91.05", "91.05", "USD"),
        ("Invoice; Amount due $91.05; Amount due if paid after June 30 $96.05", "91.05", "USD"),
        ("Order confirmation; Item total £30.00; Shipping £4.00; Order total: £34.00", "34", "GBP"),
        ("Invoice; Subtotal   VAT   Total; 100.00   20.00   120.00", "120", ""),
        ("Rechnung; Gesamt 1.204,50 €", "1204.50", "EUR"),
        ("Tuition invoice; Total (2 terms) 4,800 USD", "4800", "USD"),
        ("RECEIPT; TOTAL QTY 4; TOTAL 18.62; ROUNDING -0.02; 18.60; VISA 18.60", "18.60", ""),
        ("RECEIPT; TOTAL 18.62; TOTAL ROUNDED 18.60; TAX SUMMARY; TOTAL 17.57 1.05", "18.60", ""),
        ("RECEIPT; TOTAL 100.00; CARD 60.00; CASH 40.00; CHANGE 0.00", "100", ""),
        ("CORNER CAFE; SUBTOTAL 12.50; CASH 20.00; CHANGE 7.50", "12.50", ""),
    ],
)
def test_the_total_is_read_in_any_layout(text, total, currency):
    bill = read(text)
    assert (bill.total, bill.currency) == (Decimal(total), currency)


@pytest.mark.parametrize(
    "text",
    [
        'חשבון מים; חשבון קודם 210.00 ש"ח; סה"כ לתשלום: ##.#?',
        "Invoice 77; Subtotal 100.00; VAT 18.00; Total due",
        "Receipt; Cash 50.00; Change 7.50",
        'חשבונית אינטרנט; מחיר: 89 ש"ח לחודש',
    ],
)
def test_no_other_figure_stands_in_for_a_total_that_cannot_be_read(text):
    assert read(text).total is None


def test_the_total_comes_with_its_label_from_the_line_above():
    text = "Northlight Gas\nInvoice 5120\nAmount due\n\n  €61.20\nThank you"
    bill = read_bill("", text, CALENDAR)
    assert (bill.total_text, text[slice(*bill.total_line)]) == ("€61.20", "Amount due\n\n  €61.20")


@pytest.mark.parametrize(
    ("text", "role", "number", "refers_to"),
    [
        ('מוסך הגליל; חשבונית מס/קבלה 7012; סה"כ 820 ₪', "bill", "7012", ()),
        ('מוסך הגליל; מספר חשבונית: 7012; סה"כ 820 ₪', "bill", "7012", ()),
        ("קבלה מס' 415; עבור חשבוניות 7012, 7013; שולם 820 ₪", "receipt", "415", ("7012", "7013")),
        ('חשבונית זיכוי 7020; בגין חשבונית מס 7012; סה"כ 820- ₪', "credit", "7020", ("7012",)),
        ("Credit note CN-19; Against invoice #INV-204; Total credit: $820.00", "credit", "CN-19", ("INV-204",)),
        ("Invoice no. 311; Total -$820.00", "credit", "311", ()),
        ("Payment receipt; Receipt #: 9001; Invoice number: 204; Amount paid $820", "receipt", "9001", ("204",)),
        ("Invoice 311; Policy number: 5521; Total due $820; Refund policy: 30 days", "bill", "311", ()),
    ],
)
def test_a_document_has_a_role_and_numbers(text, role, number, refers_to):
    bill = read(text)
    assert (bill.role, bill.total, bill.number, bill.refers_to) == (role, 820, number, refers_to)


@pytest.mark.parametrize(
    ("text", "day", "due"),
    [
        ("Invoice; Due date: 20/04/2026; Invoice date: 02/04/2026", date(2026, 4, 2), date(2026, 4, 20)),
        ("Invoice; Date   Due date; 2 April 2026   20 April 2026", date(2026, 4, 2), date(2026, 4, 20)),
        ("Invoice; Please pay by April 20, 2026; Next reading 01/06/2026", None, date(2026, 4, 20)),
        ("Invoice; Next vaccine is due on 28 June 2026", None, None),
        ("Invoice; Renewal premium due 1 July 2026", None, date(2026, 7, 1)),
        ("Invoice; Next monthly payment due 1 July 2026", None, date(2026, 7, 1)),
        ("חשבון; תאריך הפקה: 2.4.26; מועד אחרון לתשלום; 20.4.26", date(2026, 4, 2), date(2026, 4, 20)),
        ("חשבון; תקופה: 01/02/2026 - 31/03/2026; יש לשלם עד 20/04/2026", None, date(2026, 4, 20)),
        ("RECEIPT; 4 MILL ROAD 2/7; 09 MAR 24 18:06", date(2024, 3, 9), None),
        ("RECEIPT; DATE/TIME: 20240309/1806", date(2024, 3, 9), None),
    ],
)
def test_the_day_of_issue_is_told_from_the_due_date(text, day, due):
    bill = read(text)
    assert (bill.day, bill.due) == (day, due)


@pytest.mark.parametrize(
    ("title", "text", "first", "last"),
    [
        ("חשבון מים 01-02/2026", "", date(2026, 1, 1), date(2026, 2, 28)),
        ("חשבון מים 12-01/2026", "", date(2025, 12, 1), date(2026, 1, 31)),
        ("ארנונה יולי-אוגוסט 2025", "", date(2025, 7, 1), date(2025, 8, 31)),
        ("חשבונית", "חודש חיוב: דצמבר 2025", date(2025, 12, 1), date(2025, 12, 31)),
        ("Phone bill November", "", date(2025, 11, 1), date(2025, 11, 30)),
        ("Bill 04/2026", "Billing period:; 10/02/2026 to 09/04/2026", date(2026, 2, 10), date(2026, 4, 9)),
        ("Bill", "Period: December 2025 - January 2026", date(2025, 12, 1), date(2026, 1, 31)),
    ],
)
def test_the_period_is_read_from_the_text_or_the_title(title, text, first, last):
    assert read(text, title).period == (first, last)


@pytest.mark.parametrize("title", ["Invoice 14/03/2026", "Invoice 14 March 2026", "Invoice March 14, 2026"])
def test_a_day_in_the_title_is_no_period(title):
    assert read("Total $5.00", title).period is None


@pytest.mark.parametrize(
    ("text", "issuer"),
    [
        ("TAX INVOICE; Harbour Books Ltd, 4 Mill Road; Total 9.00", "Harbour Books Ltd"),
        ('מקור; מאפיית השקד | לחם ועוגות; קבלה 12; סה"כ 9.00', "מאפיית השקד"),
    ],
)
def test_the_issuer_is_the_name_on_the_letterhead(text, issuer):
    assert read(text).issuer == issuer


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("scan", 'הסכם שכירות; השוכר ישלם את חשבון החשמל; סה"כ לתשלום בשנה: 60,000 ש"ח'),
        ("תלוש מרץ", 'סה"כ תשלומים 14,000.00; נטו לתשלום 10,850.00'),
        ("scan", 'הצעת מחיר 52; סה"כ כולל מע"מ 3,540 ₪'),
        ("Car policy", "Total premium: $900.00; Invoices are sent yearly"),
        ("scan", "Dear Bill,; See you on Sunday."),
        ("Your bill explained", "Most homes pay a total of $90.00 for power, and the bill rises in the winter. " * 9),
        ("Trip notes", "Total 14 km; Bring water"),
        ("", ""),
    ],
)
def test_other_documents_are_no_bills(title, text):
    assert read(text, title) is None


def test_any_text_is_read_without_failing():
    bits = [
        *"0129.,-/:( \n\n$₪",
        "Total ",
        "12.50",
        "cash ",
        "change ",
        "date ",
        "period ",
        "ſep ",
        "feb ",
        "2026",
        "29 ",
    ]
    chance = random.Random(3)
    for _ in range(500):
        text = "".join(chance.choices(bits, k=chance.randrange(40)))
        bill = read_bill("Invoice", text, CALENDAR)
        assert bill.total is None or (bill.total >= 0 and bill.total_text in text[slice(*bill.total_line)])
