"""Who is behind each id in a database: a number and a hidden id are one account, with the best names found."""

from mizeh_core.language.regions import looks_like_phone
from mizeh_core.language.text import one_line
from mizeh_core.sources.records import Account, is_group_address
from mizeh_core.sources.waha import address_of

_UNSAVED_MARK = "~"


def _address(jid: object, server: str = "s.whatsapp.net") -> str | None:
    """Some tables leave out the server."""
    written = str(jid or "").removeprefix("+")
    return address_of(written if "@" in written else f"{written}@{server}")


class Accounts:
    """Of two names for one id, the first that is told stays."""

    def __init__(self) -> None:
        self._pairs: dict[str, tuple[str, ...]] = {}
        self._saved: dict[str, tuple[int, str]] = {}
        self._shown: dict[str, tuple[int, str]] = {}

    def pair(self, phone: object, hidden: object) -> None:
        number, lid = _address(phone), _address(hidden, "lid")
        if number and lid and number.startswith("+") and lid.endswith("@lid") and lid not in self._pairs:
            both = (*self._pairs.get(number, (number,)), lid)
            self._pairs.update(dict.fromkeys(both, both))

    def name(self, jid: object, *, saved: object = None, shown: object = None) -> None:
        """Where it has no saved name, WhatsApp writes the number, or the account's own name after a tilde."""
        if not (address := _address(jid)):
            return
        is_group = is_group_address(address)
        for given, names in ((saved, self._saved), (shown, self._shown)):
            name = one_line(given) if isinstance(given, str) else ""
            if name.startswith(_UNSAVED_MARK) and not is_group:
                name, names = name.removeprefix(_UNSAVED_MARK).strip(), self._shown
            if name and (is_group or not looks_like_phone(name)):
                names.setdefault(address, (len(names), name))

    def _at(self, address: str) -> Account:
        addresses = self._pairs.get(address, (address,))
        saved, shown = (
            min((names[one] for one in addresses if one in names), default=(0, ""))[1]
            for names in (self._saved, self._shown)
        )
        return Account(addresses, saved, shown)

    def of(self, jid: object) -> Account | None:
        """None for a story, a channel or a broadcast list."""
        address = _address(jid)
        return self._at(address) if address else None

    def mentioned(self, digits: str) -> Account | None:
        """A text has only the digits of a number or of a hidden id."""
        known = (self._pairs, self._saved, self._shown)
        addresses = (a for a in (f"{digits}@lid", f"+{digits}") if any(a in table for table in known))
        return next(map(self._at, addresses), None)

    def saved(self) -> list[Account]:
        return [account for account in dict.fromkeys(map(self._at, self._saved)) if not account.is_group]
