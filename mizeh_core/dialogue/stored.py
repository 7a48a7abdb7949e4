"""Reading what earlier releases stored in a thread."""

from collections.abc import Mapping
from typing import Any, cast

from mizeh_core.language.clock import to_iso
from mizeh_core.question.types import Plan, blank_plan


def upgraded_plan(stored: Mapping[str, Any]) -> Plan:
    """Format 1 kept its period in seconds, and had other names for a few keys."""
    if "is_period_firm" not in stored:
        return cast(Plan, {**blank_plan(), **stored})
    plan: dict[str, Any] = {**blank_plan(), **stored}
    plan["sense"] = "written" if plan.pop("is_period_firm") else "happens"
    plan["text"] = plan["wording"] = plan.pop("question")
    plan["not_people"] = plan.pop("namesakes")
    plan.update({edge: to_iso(stored[edge]) for edge in ("since", "until") if stored[edge] is not None})
    return cast(Plan, plan)
