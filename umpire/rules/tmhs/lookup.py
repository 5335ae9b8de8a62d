"""Runs the rulings that are plain data: the `[[lookups.ID]]` rows of the rulebook, from the top.

when          a formula; the row is skipped unless it holds
let, figures  names for formulas' results; figures also go in the verdict
impossible    a field: the situation is an error, and `text` says why
rule, text    a line of working
fault         `text` joins `faults`, so that a check reports every blocker at once
note          where the result rests on our reading
outcome, call the verdict, which ends the look-up
"""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from umpire.fields.inputs import REQUIRED, Count, Field, Flag, Input, InputError, Json
from umpire.rules.book import Rulebook
from umpire.rules.tmhs.working import Working
from umpire.rules.verdict import Roll, Ruling, Verdict

_OPERATIONS: Mapping[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "not": operator.not_,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
    "in": lambda value, *options: value in options,
    "given": lambda value: value is not None,
}


def lookup(id: str, title: str, rule: str, /, **inputs: Input | Field) -> Ruling:
    """Declares a ruling whose rows are in the rulebook. A flag or a count may be omitted; the rest are required."""
    fields = {name: each if isinstance(each, Field) else Field(each, _default(each)) for name, each in inputs.items()}

    def judge(book: Rulebook, values: Json, _: Roll) -> Verdict:
        working = Working(book, fields, {**values, "faults": ""})
        for row in book.lookups[id]:
            if _evaluate(working, row.get("when", 1)):
                _apply(working, row)
                if "outcome" in row:
                    return working.conclude(row["outcome"], working.fill(row["call"]))
        raise LookupError(f"the look-up {id} must end with a row that always applies")

    return Ruling(id, title, rule, fields, judge)


def optional(input: Input) -> Field:
    return Field(input, None)


def _default(input: Input) -> object:
    return False if isinstance(input, Flag) else 0 if isinstance(input, Count) and input.least == 0 else REQUIRED


def _apply(working: Working, row: Mapping[str, Any]) -> None:
    for name, formula in row.get("let", ()):
        working.values[name] = _evaluate(working, formula)
    for name, formula in row.get("figures", ()):
        working.figures[name] = _evaluate(working, formula)
    text = working.fill(row.get("text", ""))
    if "impossible" in row:
        raise InputError(row["impossible"], text)
    if "rule" in row:
        working.add_step(row["rule"], text)
    if row.get("fault"):
        working.values["faults"] = f"{working.values['faults']} {text}".lstrip()
    if "note" in row:
        working.add_note(working.fill(row["note"]))


def _setting(working: Working, prefix: str, *rest: str) -> Any:
    """The setting whose name the parts spell, or None. `setting('tape_yd_', side)` looks in `by_side` first."""
    numbers, ending = working.book.numbers, "".join(rest)
    own = (numbers["by_side"] or {}).get(ending, {}).get(prefix.removesuffix("_"))
    return _evaluate(working, prefix + ending) if own is None and prefix + ending in numbers else own


def _evaluate(working: Working, formula: Any) -> Any:
    match formula:
        case str(name):
            value = working.value(name)
            return Fraction(str(value)) if isinstance(value, float) else value
        case ["text", text]:
            return text
        case ["setting", *parts]:
            return _setting(working, *(_evaluate(working, part) for part in parts))
        case ["if", test, then, otherwise]:
            return _evaluate(working, then if _evaluate(working, test) else otherwise)
        case ["and", *operands]:
            return all(_evaluate(working, operand) for operand in operands)
        case ["or", *operands]:
            return any(_evaluate(working, operand) for operand in operands)
        case [operation, *operands]:
            return _OPERATIONS[operation](*(_evaluate(working, operand) for operand in operands))
    return formula
