"""How documents are filed at their source. `Document` carries what questions need of it."""

import json

from mizeh_core.archive.database import Archive
from mizeh_core.sources.records import Filing


def filing_of(archive: Archive, document_id: int) -> Filing:
    sql = "SELECT labels, amount, currency, names FROM filings WHERE document_id = ?"
    row = archive.execute(sql, document_id).fetchone()
    return Filing(row[0], row[1], row[2], json.loads(row[3])) if row else Filing()


def store_filing(archive: Archive, document_id: int, filing: Filing) -> None:
    archive.execute(
        "INSERT OR REPLACE INTO filings (document_id, labels, amount, currency, names) VALUES (?, ?, ?, ?, ?)",
        *(document_id, filing.labels, filing.amount, filing.currency, json.dumps(filing.names, ensure_ascii=False)),
    )
