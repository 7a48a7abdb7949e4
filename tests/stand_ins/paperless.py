"""A Paperless whose rows have the shape of those recorded from release 3.0.5."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from tests.stand_ins.base import StandIn

TOKEN = "paperless-token-55de"
RECORDED = Path(__file__).parent / "paperless-3.0.5"


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text(encoding="utf-8"))["results"]


def _modified(row):
    return datetime.fromisoformat(row["modified"])


class PaperlessServer(StandIn):
    def __init__(self):
        super().__init__()
        self.documents, self.correspondents = {}, {}
        self.tables, self.forbidden = {"tags": [], "document_types": [], "custom_fields": []}, set()
        self.accepts_version_9, self.shows_correspondents, self.shows_login = True, True, False
        self.largest_page, self.fails_at = 100_000, None
        self.settings = {"MIZEH_PAPERLESS_URL": self.url, "MIZEH_PAPERLESS_TOKEN": TOKEN}
        self._minutes = count()
        self._document, self._correspondent = recorded("documents-list")[-1], recorded("correspondents")[0]
        self.rows_loaded, self.after_page = [], lambda _: None

    def load_recorded(self):
        self.tables = {table: recorded(table) for table in self.tables}
        self.documents = {row["id"]: row for row in recorded("documents-list")}
        self.correspondents = {row["id"]: row["name"] for row in recorded("correspondents")}

    def delete_correspondent(self, number):
        """Their documents' time of change stays as it was."""
        del self.correspondents[number]
        for row in self.documents.values():
            if row["correspondent"] == number:
                row["correspondent"] = None

    def save(self, number, **fields):
        modified = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=next(self._minutes))).isoformat()
        blank = self._document | {
            "id": number,
            "title": f"Scan {number}",
            "content": "",
            "correspondent": None,
            "notes": [],
        }
        blank |= {"tags": [], "document_type": None, "custom_fields": []}
        self.documents[number] = blank | {"created": "2026-03-14"} | self.documents.get(number, {}) | fields
        self.documents[number]["modified"] = modified

    def respond(self, request):
        query = request.query
        if self.shows_login:
            return 200, b"<html>Sign in</html>"
        if request.headers["Authorization"] != f"Token {TOKEN}":
            return 401, {"detail": "Invalid token."}
        if "version=9" in request.headers["Accept"] and not self.accepts_version_9:
            return 406, {"detail": "Invalid version."}
        if request.path == "/api/correspondents/":
            if not self.shows_correspondents:
                return 403, {"detail": "You do not have permission."}
            found = [self._correspondent | {"id": number, "name": name} for number, name in self.correspondents.items()]
        elif (table := request.path.split("/")[2]) in self.tables:
            if table in self.forbidden:
                return 403, {"detail": "You do not have permission."}
            found = self.tables[table]
        elif request.path == "/api/documents/":
            wanted = [int(number) for number in query["id__in"].split(",")] if "id__in" in query else self.documents
            if self.fails_at in wanted and "id__in" in query:
                return 500, {"detail": "Server error"}
            found = [self.documents[number] for number in sorted(wanted) if number in self.documents]
            if "modified__gte" in query:
                found = [row for row in found if _modified(row) >= datetime.fromisoformat(query["modified__gte"])]
            if query.get("ordering") == "-modified":
                found.sort(key=_modified, reverse=True)
        else:
            return 404, {"detail": "Not found."}
        size, page = min(int(query.get("page_size", 25)), self.largest_page), int(query.get("page", 1))
        shown = found[(page - 1) * size : page * size]
        if page > 1 and not shown:
            return 404, {"detail": "Invalid page."}
        if request.path == "/api/documents/":
            self.rows_loaded.append(len(shown))
            self.after_page(query)
        if "fields" in query:
            shown = [{key: row[key] for key in query["fields"].split(",")} for row in shown]
        following = f"{self.url}/not-the-api/?page={page + 1}" if page * size < len(found) else None
        everything = {"all": [row["id"] for row in found]} if self.accepts_version_9 else {}
        return 200, {"count": len(found), "next": following, "previous": None, "results": shown} | everything
