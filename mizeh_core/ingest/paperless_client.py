"""The few calls that Mizeh makes to Paperless-ngx."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

from mizeh_core.errors import ServiceError
from mizeh_core.services import JsonService, RefusedError
from mizeh_core.settings import Settings
from mizeh_core.sources.paperless_filing import Row

# The server loads the whole of every document on a page, whichever fields are asked for: 30 MB for this many.
_PAGE = 1000
# Renaming or deleting what a document points to leaves its time of change alone.
_LISTED = "id,modified,correspondent,tags,document_type,custom_fields"
# A change can be committed after one that was stamped later.
_SLOW_COMMIT = timedelta(minutes=1)


class Paperless(JsonService):
    def __init__(self, settings: Settings, timeout: float = 60) -> None:
        # Version 9 is the only one that both 2.16 and 3.0 accept.
        headers = {
            "Authorization": f"Token {settings.paperless_token}".strip(),
            "Accept": "application/json; version=9",
        }
        super().__init__(
            "Paperless",
            settings.paperless_url,
            headers,
            url_setting="MIZEH_PAPERLESS_URL",
            key_setting="MIZEH_PAPERLESS_TOKEN",
            timeout=timeout,
        )

    def page(self, name: str, **params: object) -> dict[str, Any]:
        try:
            page = self.request("GET", f"/api/{name}/", params=params)
        except RefusedError as error:
            if error.status != 406:
                raise
            self.client.headers["Accept"] = "application/json"
            page = self.request("GET", f"/api/{name}/", params=params)
        rows = page.get("results") if isinstance(page, dict) else None
        if not isinstance(rows, list) or not all(isinstance(row, dict) and "id" in row for row in rows):
            raise ServiceError("Paperless did not send a list: check MIZEH_PAPERLESS_URL.")
        return dict(page)

    def pages(self, name: str, **params: object) -> Iterator[dict[str, Any]]:
        """`next` is never followed: behind a proxy it can name another host, and the token would go there."""
        for number in count(1):
            yield (page := self.page(name, ordering="id", page=number, **params))
            if not page.get("next") or not page["results"]:
                return

    def rows(self, name: str, **params: object) -> list[Row]:
        return [row for page in self.pages(name, **params) for row in page["results"]]

    def table(self, name: str) -> list[Row] | None:
        """None if the token may not view it."""
        try:
            return self.rows(name, page_size=_PAGE)
        except RefusedError as error:
            if error.status != 403:
                raise
            return None

    def listing(self, **filters: object) -> list[Row]:
        return self.rows("documents", fields=_LISTED, page_size=_PAGE, **filters)

    def documents(self, numbers: Sequence[int], **params: object) -> list[Row]:
        rows = self.rows("documents", id__in=",".join(map(str, numbers)), page_size=len(numbers), **params)
        return [row for row in rows if row["id"] in numbers]

    def glance(self) -> list[object]:
        """What differs once a document is added, edited or deleted, at a hundredth of the cost of a listing."""
        page = self.page("documents", ordering="-modified", fields="id,modified", page_size=1)
        try:
            since = datetime.fromisoformat(page["results"][0]["modified"]).astimezone(UTC) - _SLOW_COMMIT
        except (LookupError, TypeError, ValueError):
            return [self.listing()]
        return [page.get("count"), sorted(page.get("all") or []), self.listing(modified__gte=since.isoformat())]
