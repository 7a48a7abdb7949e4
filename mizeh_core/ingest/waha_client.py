"""The few calls that Mizeh makes to WAHA."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from mizeh_core.errors import ServiceError
from mizeh_core.language.regions import looks_like_phone
from mizeh_core.language.text import one_line
from mizeh_core.services import JsonService, RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.payloads import dig, text_at
from mizeh_core.sources.records import Account
from mizeh_core.sources.waha import address_of, addresses_in, bare_id, broadcast_list, chat_id_of, read_me

_PAGE, _CHATS_PAGE = 500, 100
# WAHA drops reactions after it has applied the limit, so even an empty page of history may not be the last.
_EMPTY_PAGES = 3
_NOT_OFFERED = (400, 403, 404, 422, 501)


def _contact(row: Any, *addresses: str) -> Account | None:
    addresses = addresses or addresses_in(dig(row, "id"))
    name = one_line(text_at(row, "name"))
    saved = "" if looks_like_phone(name) or dig(row, "isMyContact") is False else name
    return Account(addresses, saved, one_line(text_at(row, "pushname"))) if addresses else None


class Waha(JsonService):
    def __init__(self, settings: Settings, timeout: float = 60) -> None:
        super().__init__(
            "WAHA",
            settings.waha_url,
            {"X-Api-Key": settings.waha_key},
            url_setting="MIZEH_WAHA_URL",
            key_setting="MIZEH_WAHA_KEY",
            timeout=timeout,
        )
        self._session = settings.waha_session
        self._base = f"/api/{quote(settings.waha_session, safe='')}"

    def _if_offered(self, path: str, **params: object) -> Any:
        """Not every engine has every route."""
        try:
            return self.request("GET", path, params=params)
        except RefusedError as error:
            if error.status not in _NOT_OFFERED or error.is_waiting:
                raise
            return None

    def _pages(self, path: str, size: int, patience: int = 1, **params: object) -> Iterator[list[Any]]:
        offset, empty, previous = 0, 0, None
        while empty < patience:
            page = self.request("GET", path, params={**params, "limit": size, "offset": offset})
            if not isinstance(page, list):
                raise ServiceError("WAHA did not send a list: check MIZEH_WAHA_URL.")
            empty = empty + 1 if not page or page == previous else 0
            if not empty:
                yield page
            offset, previous = offset + size, page

    def me(self) -> Account | None:
        """None until a phone is linked."""
        return read_me(self.request("GET", f"/api/sessions/{quote(self._session, safe='')}/me"))

    def linked_account(self) -> Account:
        if (me := self.me()) is None:
            raise ServiceError("WAHA has no linked phone: scan its QR code, and check MIZEH_WAHA_SESSION.")
        return me

    def both_ids(self, address: str) -> tuple[str, ...]:
        if not (address.startswith("+") or address.endswith("@lid")):
            return (address,)
        path = f"pn/{quote(chat_id_of(address))}" if address.startswith("+") else quote(address)
        row = self._if_offered(f"{self._base}/lids/{path}")
        found = addresses_in(dig(row, "pn"), dig(row, "lid"))
        return tuple(dict.fromkeys([address, *found])) if address in found else (address,)

    def all_ids(self) -> Iterator[tuple[str, ...]]:
        rows = (row for page in self._pages(f"{self._base}/lids", _PAGE) for row in page)
        return (pair for row in rows if len(pair := addresses_in(dig(row, "pn"), dig(row, "lid"))) == 2)

    def contact(self, addresses: tuple[str, ...]) -> Account:
        row = self._if_offered("/api/contacts", session=self._session, contactId=chat_id_of(min(addresses)))
        return _contact(row, *addresses) or Account(addresses)

    def contacts(self) -> Iterator[Account]:
        pages = self._pages("/api/contacts/all", _PAGE, session=self._session)
        return filter(None, (_contact(row) for page in pages for row in page))

    def _chat_pages(self) -> Iterator[list[Any]]:
        """The overview makes WAHA ask WhatsApp for every chat's picture, so it is the last resort."""
        is_listed = False
        try:
            for page in self._pages(
                f"{self._base}/chats", _CHATS_PAGE, sortBy="conversationTimestamp", sortOrder="desc"
            ):
                is_listed = is_listed or bool(page)
                yield page
        except RefusedError as error:
            if error.status not in _NOT_OFFERED or error.is_waiting:
                raise
            is_listed = False
        # With no chats, there are no pictures to ask for.
        if not is_listed:
            yield from self._pages(f"{self._base}/chats/overview", _CHATS_PAGE)

    def chats(self) -> Iterator[tuple[Account, int]]:
        """Each chat and broadcast list, the latest first, with the time of its last message or else 0."""
        for page in self._chat_pages():
            for row in page:
                given, name = dig(row, "id"), one_line(text_at(row, "name"))
                last = dig(row, "conversationTimestamp") or dig(row, "timestamp")
                if address := address_of(given) or broadcast_list(given):
                    # A person's chat can be listed under the name that they chose.
                    is_group = Account((address,)).is_group
                    chat = Account((address,), name) if is_group else Account((address,), shown_name=name)
                    yield chat, last if isinstance(last, int) else 0

    def history(self, address: str, since: int, until: int) -> Iterator[list[Any]]:
        params = {"downloadMedia": "false", "filter.timestamp.gte": since, "filter.timestamp.lte": until}
        return self._pages(f"{self._base}/chats/{quote(chat_id_of(address))}/messages", _PAGE, _EMPTY_PAGES, **params)

    def with_media(self, full_id: str) -> Any:
        """The message, once WAHA has downloaded its file."""
        chat, message = (quote(part, safe="@") for part in (full_id.split("_")[1], full_id))
        return self.request("GET", f"{self._base}/chats/{chat}/messages/{message}", params={"downloadMedia": "true"})

    def new_message_id(self) -> str:
        """WEBJS refuses: it cannot be told which id to send under."""
        return text_at(self.request("GET", f"{self._base}/new-message-id"), "id")

    def send(self, address: str, text: str, message_id: str) -> str:
        """Returns the id of the sent message, if WAHA gives it."""
        body = {"session": self._session, "chatId": chat_id_of(address), "text": text, "linkPreview": False}
        sent = self.request("POST", "/api/sendText", json=body | ({"id": message_id} if message_id else {}))
        return bare_id(dig(sent, "id")) or text_at(sent, "id", "id") or text_at(sent, "key", "id")

    def set_typing(self, address: str, is_typing: bool) -> None:
        body = {"session": self._session, "chatId": chat_id_of(address)}
        self.request("POST", "/api/startTyping" if is_typing else "/api/stopTyping", json=body, timeout=3)
