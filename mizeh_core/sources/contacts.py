"""Contact lists: vCard 2.1, 3.0 and 4.0, and Google's CSV."""

import csv
import io
import quopri
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from vobject import base as vcard

from mizeh_core.errors import UnreadableError
from mizeh_core.language.regions import phone_number, writes_month_first
from mizeh_core.language.text import one_line
from mizeh_core.reports import Report
from mizeh_core.sources.cards import make_card, postal_address, puts_month_first
from mizeh_core.sources.decoding import LOST, encoding_of
from mizeh_core.sources.records import CardRecord, ContactRecord

_NAME_COLUMNS = (
    ("name",),
    ("first name", "given name", "middle name", "additional name", "last name", "family name"),
    ("organization name",),
    ("organization 1 name",),
    ("company",),
)
_PHONE_COLUMN = re.compile(r"phone \d+ value|(?:\w+ )?(?:phone|mobile)(?: number| \d)?")
_EMAIL_COLUMN = re.compile(r"e ?mail(?: \d+)?(?: value| address)?")
_ORGANISATION_COLUMN = re.compile(r"organi[sz]ation(?: 1)?(?: name)?|company")
_JOB_COLUMN = re.compile(r"organization(?: 1)? title|job title|occupation")
_BIRTHDAY_COLUMN = re.compile(r"birthday|birth date|date of birth")
_ADDRESS_PARTS = ("street", "extended address", "po box", "city", "region", "state", "postal code", "country")
_ADDRESS_COLUMN = re.compile(r"(address(?: \d+)?|home|business|other)(?: .+)?")
_NAMING_PROPERTIES = ("FN", "N", "ORG", "NICKNAME", "TEL", "X-ANDROID-CUSTOM")
_DETAIL_PROPERTIES = ("EMAIL", "ADR", "BDAY", "TITLE")
_KIND_PROPERTIES = ("KIND", "X-ADDRESSBOOKSERVER-KIND")
_CHARSET = re.compile(r"(?i)CHARSET=([\w-]+)")
_MOST_ROWS_ABOVE = 10
_SHORT_CODE_DIGITS = 6


def _contact(
    names: Iterable[str], nicknames: list[str], numbers: Iterable[str], card: CardRecord, region: str
) -> ContactRecord | None:
    read = {number: phone_number(number, region) for number in map(one_line, numbers) if number}
    phones = list(dict.fromkeys(filter(None, read.values())))
    name = next(filter(None, map(one_line, [*names, *phones, *nicknames, *card.emails, *read])), None)
    unread = [
        number for number, phone in read.items() if not phone and sum(map(str.isdigit, number)) > _SHORT_CODE_DIGITS
    ]
    if not name or not (read or any(map(str.isalnum, name))):
        return None
    card = card._replace(phones=[number for number, phone in read.items() if phone and number != phone])
    return ContactRecord(name, list(filter(None, map(one_line, nicknames))), phones, unread, card)


def _pooled(found: Iterable[ContactRecord | None]) -> list[ContactRecord]:
    """A contact that one list holds twice has the details of both entries."""
    contacts, cards = list(filter(None, found)), dict[str, CardRecord]()
    for contact in contacts:
        first, card = cards.get(contact.key, CardRecord()), contact.card
        cards[contact.key] = first.filled_from(card)._replace(
            emails=list(dict.fromkeys([*first.emails, *card.emails])),
            addresses=list(dict.fromkeys([*first.addresses, *card.addresses])),
        )
    return [replace(contact, card=cards[contact.key]) for contact in contacts]


def is_vcard(text: str) -> bool:
    return text.lstrip()[:11].upper() == "BEGIN:VCARD"


def _properties(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line's name, parameters and raw value. vobject's own cards would cut a name at its first comma."""
    # A space before a fold is part of the value, unless an editor has put one at the end of every line.
    if padding := re.match(r"\s*\S+([ \t]+)\n", text):
        text = text.replace(f"{padding[1]}\n", "\n")
    stream = io.StringIO(re.sub(r"(?im)^[ \t]+(?=(?:BEGIN|END):VCARD)", "", text))
    for line, number in vcard.getLogicalLines(stream, allowQP=True):
        try:
            name, parameters, value, _ = vcard.parseLine(line.replace(LOST, "").strip(), number)
        except vcard.ParseError:
            # The tail of a photo or a note that was wrapped with no indent.
            continue
        yield (
            name.upper(),
            ";".join("=".join(parameter) for parameter in parameters),
            value.strip() + LOST * (LOST in line),
        )


def _is_quoted(parameters: str) -> bool:
    return "QUOTED-PRINTABLE" in parameters.upper()


def _unlabelled_encoding(lines: Iterable[tuple[str, str, str]], region: str) -> str:
    """One name is too short to tell by, so the values that name no character set are taken together."""
    values = (value for _, parameters, value in lines if _is_quoted(parameters) and not _CHARSET.search(parameters))
    return encoding_of(quopri.decodestring("\n".join(values).encode()), region)


def _value(parameters: str, value: str, unlabelled: str) -> str:
    if not _is_quoted(parameters):
        return value
    data = quopri.decodestring(value.encode())
    if charset := _CHARSET.search(parameters):
        with suppress(LookupError, UnicodeError):
            return data.decode(charset[1], "replace")
    return data.decode(unlabelled, "replace")


def _fields(value: str, separator: str = "\n", line_break: str = " ") -> list[str]:
    parts = re.split(rf"(?<!\\){separator}", value)
    return [re.sub(r"\\(.)", lambda match: line_break if match[1] in "nN" else match[1], part) for part in parts]


def _vcard_address(value: str) -> str:
    box, flat, street, *rest = (*_fields(value, ";", "\n"), "", "")
    return postal_address([street, flat, box, *rest])


def _vcard_details(properties: dict[str, list[str]], month_first: bool) -> CardRecord:
    return make_card(
        emails=(_fields(value)[0] for value in properties["EMAIL"]),
        addresses=map(_vcard_address, properties["ADR"]),
        birthdays=properties["BDAY"],
        organisations=(_fields(value, ";")[0] for value in properties["ORG"]),
        jobs=(" ".join(_fields(value)) for value in properties["TITLE"]),
        month_first=month_first,
    )


def _vcard_contact(properties: dict[str, list[str]], region: str, month_first: bool) -> ContactRecord | None:
    if any(kind.lower() == "group" for name in _KIND_PROPERTIES for kind in properties[name]):
        return None
    family, given, middle = (*_fields(next(iter(properties["N"]), ""), ";"), "", "")[:3]
    names = [
        *(" ".join(_fields(name)) for name in properties["FN"]),
        f"{given} {middle} {family}",
        *(_fields(organisation, ";")[0] for organisation in properties["ORG"]),
    ]
    nicknames = [nickname for value in properties["NICKNAME"] for nickname in _fields(value, ",")]
    # Android keeps a nickname in a property of its own.
    nicknames += [_fields(value, ";")[1] for value in properties["X-ANDROID-CUSTOM"] if "/nickname;" in value]
    numbers = (re.split("[,;]", value)[0] for value in properties["TEL"])
    return _contact(names, nicknames, numbers, _vcard_details(properties, month_first), region)


def read_vcards(text: str, region: str) -> list[ContactRecord]:
    lines = list(_properties(text))
    contacts, cards, is_damaged, unlabelled = [], 0, False, _unlabelled_encoding(lines, region)
    birthdays = (value for name, _, value in lines if name == "BDAY")
    month_first = puts_month_first(birthdays, by_default=writes_month_first(region))
    properties: dict[str, list[str]] | None = None
    for name, parameters, value in lines:
        if name == "BEGIN" and properties is not None:
            break
        if name == "BEGIN":
            properties, cards, is_damaged = defaultdict(list), cards + 1, False
        elif name == "END" and properties is not None:
            contact = _vcard_contact(properties, region, month_first)
            contacts.append(contact and replace(contact, is_damaged=is_damaged))
            properties = None
        elif properties is not None and name in _NAMING_PROPERTIES + _DETAIL_PROPERTIES + _KIND_PROPERTIES:
            whatsapp_id = re.search(r"waid=(\d+)", parameters)
            read = f"+{whatsapp_id[1]}" if whatsapp_id else _value(parameters, value, unlabelled)
            is_damaged |= LOST in read
            properties[name].append(read.replace(LOST, ""))
    if properties is not None or not cards:
        cause = Report("files.cut_card", number=cards) if cards else Report("files.no_card")
        raise UnreadableError(Report("files.bad_cards", cause=cause))
    return _pooled(contacts)


def _column_name(cell: str) -> str:
    return " ".join(re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower()))


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    # The added blank line is a row of its own, unless a quote that was left open has swallowed the rest of the file.
    body = io.StringIO("\n".join(lines) + "\n\n")
    try:
        rows = list(csv.reader(body, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise UnreadableError(Report("files.bad_rows", cause=error)) from error
    if rows[-1]:
        raise UnreadableError(Report("files.open_quote", row=len(rows)))
    return rows


def _table(text: str) -> tuple[list[str], list[list[str]]] | None:
    """The header and the rows below it, whichever separator the spreadsheet chose."""
    lines = text.split("\n")
    for start, line in enumerate(lines[:_MOST_ROWS_ABOVE]):
        for separator in ",;\t|":
            header = [_column_name(cell) for cell in line.split(separator)]
            named = any(name in header for columns in _NAME_COLUMNS for name in columns)
            if named and (any(map(_PHONE_COLUMN.fullmatch, header)) or {"nickname", "given name"} & set(header)):
                return header, _rows(lines[start + 1 :], separator)
    return None


def _cells(header: list[str], row: list[str]) -> dict[str, str]:
    """Columns of phones or emails that share a name are joined, as Google joins two values in a cell."""
    cells: dict[str, str] = {}
    for name, cell in zip(header, row, strict=False):
        is_further = name in cells and (_PHONE_COLUMN.fullmatch(name) or _EMAIL_COLUMN.fullmatch(name))
        cells[name] = f"{cells[name]}:::{cell}" if is_further else cells.get(name) or cell
    return {name: cell.replace(LOST, "") for name, cell in cells.items()}


def _csv_addresses(cells: dict[str, str]) -> Iterator[str]:
    """An address is in one column, or else in a column for each part. Google puts " ::: " between two of one label."""
    for place in dict.fromkeys(match[1] for name in cells if (match := _ADDRESS_COLUMN.fullmatch(name))):
        whole = cells.get(f"{place} formatted") or cells.get(f"{place} address") or cells.get(place, "")
        parts = [whole] if whole.strip() else [cells.get(f"{place} {part}", "") for part in _ADDRESS_PARTS]
        yield from map(postal_address, zip_longest(*(part.split(":::") for part in parts), fillvalue=""))


def _csv_details(cells: dict[str, str], month_first: bool) -> CardRecord:
    def under(column: re.Pattern[str]) -> list[str]:
        return [part for name, cell in cells.items() if column.fullmatch(name) for part in cell.split(":::")]

    return make_card(
        emails=under(_EMAIL_COLUMN),
        addresses=_csv_addresses(cells),
        birthdays=under(_BIRTHDAY_COLUMN),
        organisations=under(_ORGANISATION_COLUMN),
        jobs=under(_JOB_COLUMN),
        month_first=month_first,
    )


def read_contacts_csv(text: str, region: str) -> list[ContactRecord]:
    table = _table(text)
    if table is None:
        raise UnreadableError(Report("files.not_contacts"))
    header, rows = table
    places = [place for place, name in enumerate(header) if _BIRTHDAY_COLUMN.fullmatch(name)]
    birthdays = (row[place] for row in rows for place in places if place < len(row))
    month_first = puts_month_first(birthdays, by_default=writes_month_first(region))
    contacts = []
    for number, row in enumerate(rows, 1):
        if any(cell.strip() for cell in row[len(header) :]):
            raise UnreadableError(Report("files.extra_cells", row=number))
        if list(map(_column_name, row)) == header:
            continue
        cells = _cells(header, row)
        names = [" ".join(cells.get(name, "") for name in columns) for columns in _NAME_COLUMNS]
        numbers = [part for name, cell in cells.items() if _PHONE_COLUMN.fullmatch(name) for part in cell.split(":::")]
        if rounded := next(
            (cell for cell in numbers if re.fullmatch(r"\s*\d[.,]\d+E\+?\d+\s*", cell, re.IGNORECASE)), None
        ):
            raise UnreadableError(Report("files.rounded", row=number, number=rounded))
        numbers = [re.sub(r"\.0+$", "", cell.strip(" '=\"")) for cell in numbers]
        contact = _contact(
            names, cells.get("nickname", "").split(":::"), numbers, _csv_details(cells, month_first), region
        )
        contacts.append(contact and replace(contact, is_damaged=any(LOST in cell for cell in row)))
    return _pooled(contacts)
