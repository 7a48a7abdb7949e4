"""What code's own search found, with none of its words: a subgraph's input can be saved."""

from typing import TypedDict

from mizeh_core.kinds.result import Result
from mizeh_core.question.types import Plan


class Leads(TypedDict):
    ids: list[str]
    """Best first."""
    expanded: dict[str, int]
    """The parts of the document that the question is about, by id, each with its length."""
    is_sure: bool
    is_computed: bool


def leads_of(result: Result, plan: Plan) -> Leads:
    ids = list(dict.fromkeys([*(quote.id for quote in result.quotes), *(item["id"] for item in result.evidence)]))
    is_sure, prefix = result.found == "answer" and not result.is_computed, f"document:{result.document}:"
    is_of_document = ids and ids[0].startswith(prefix) and (is_sure or plan["document"] or plan["stranger"])
    parts = [item for item in result.evidence if is_of_document and item["id"].startswith(prefix)]
    expanded = {item["id"]: len(item["text"]) for item in parts}
    return Leads(ids=ids, expanded=expanded, is_sure=is_sure, is_computed=result.is_computed)
