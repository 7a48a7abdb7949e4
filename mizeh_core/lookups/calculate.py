"""The `calculate` look-up: arithmetic on numbers, days and clock times. Nothing is ever evaluated as code."""

import ast
import operator
import re
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from dateutil.relativedelta import relativedelta
from typing_extensions import TypedDict

from mizeh_core.errors import MizehError
from mizeh_core.lookups.access import Access
from mizeh_core.lookups.arguments import Calculate

_OPERAND = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)|(?P<today>today)|(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"|(?P<number>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)\s*(?:(?P<unit>day|week|month|year|hour|minute)s?|(?P<percent>%))?",
    re.ASCII,
)
_SIGNS = str.maketrans("×x÷−", "**/-", "₪$€£")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
}
_ADVICE = 'use + - * / and brackets, as in "(120 + 45.5) * 3", "2026-03-02 + 2 weeks" or "today - 2026-03-02"'
_PLACES = Decimal("0.01")


class Calculation(TypedDict):
    expression: str
    operands: list[str]
    """The numbers and the days in it."""
    result: str


def _operand(found: re.Match[str], today: date) -> object:
    if found["day"] or found["today"]:
        return date.fromisoformat(found["day"]) if found["day"] else today
    if found["hour"]:
        return relativedelta(hours=int(found["hour"]), minutes=int(found["minute"]))
    number = Decimal(found["number"].replace(",", ""))
    if unit := found["unit"]:
        span: dict[str, Any] = {f"{unit}s": float(number)}
        return relativedelta(**span).normalized()
    return number / 100 if found["percent"] else number


def _worked_out(node: ast.expr, operands: list[object]) -> Any:
    match node:
        case ast.Constant(value=int(position)):
            return operands[position]
        case ast.UnaryOp(op=sign, operand=only):
            return _OPERATORS[type(sign)](_worked_out(only, operands))
        case ast.BinOp(left=left, op=sign, right=right):
            first, second = _worked_out(left, operands), _worked_out(right, operands)
            # The days between two dates are divided like any number.
            if isinstance(first, timedelta) and isinstance(second, Decimal):
                first = Decimal(first.days)
            return _OPERATORS[type(sign)](first, second)
    raise SyntaxError


def _written(result: object, days: list[date]) -> str:
    if isinstance(result, date):
        return f"{result:%A %Y-%m-%d}"
    if isinstance(result, timedelta):
        (weeks, rest), apart = divmod(abs(result.days), 7), relativedelta(max(days), min(days))
        in_months = f"{apart.years} years {apart.months} months {apart.days} days"
        whole_months = f"{apart.years * 12 + apart.months} whole months"
        return f"{result.days} days ({weeks} weeks {rest} days; {in_months}; {whole_months})"
    if isinstance(result, relativedelta) and not (result.years or result.months):
        hours, minutes = divmod(abs(int((result.days * 24 + result.hours) * 60 + result.minutes)), 60)
        return f"{hours}:{minutes:02} ({hours} hours {minutes} minutes)"
    if isinstance(result, Decimal):
        return f"{result.quantize(_PLACES).normalize():f}"
    raise TypeError


def calculate(access: Access, given: Calculate) -> Calculation:
    text, operands, written = given.expression.lower().translate(_SIGNS), list[object](), list[str]()

    def by_position(found: re.Match[str]) -> str:
        operands.append(_operand(found, access.calendar.now.date()))
        written.append(found["number"] or found[0])
        return f" {len(operands) - 1} "

    try:
        tree = ast.parse(_OPERAND.sub(by_position, text).strip(), mode="eval")
        result = _written(_worked_out(tree.body, operands), [day for day in operands if isinstance(day, date)])
    except ZeroDivisionError as error:
        raise MizehError("That divides by zero.") from error
    except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise MizehError(f"That cannot be worked out: {_ADVICE}.") from error
    return Calculation(expression=given.expression, operands=written, result=result)
