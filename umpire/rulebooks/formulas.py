"""Turns the formulas of a look-up into JSON, so that neither evaluator needs a parser.

A formula is written as a Python expression, and is never run as one. `not cover and distance_yd <= 3` becomes
`["and", ["not", "cover"], ["<=", "distance_yd", 3]]`.
"""

import ast
from typing import Any

from umpire.fields.inputs import Json

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.And: "and",
    ast.Or: "or",
}
_FUNCTIONS = {"floor", "ceil", "min", "max", "given", "setting"}


def compile_lookup(rows: list[Json]) -> list[Json]:
    return [{key: _compile_part(key, part) for key, part in row.items()} for row in rows]


def _compile_part(key: str, part: Any) -> Any:
    if key == "when":
        return compile_formula(part)
    if key in ("figures", "let"):
        # Pairs, because each may use those before it and a database need not keep an object's order.
        return [[name, compile_formula(formula)] for name, formula in part.items()]
    return part


def compile_formula(formula: str) -> Any:
    return _compile(ast.parse(formula, mode="eval").body)


def _compile(node: ast.expr) -> Any:
    match node:
        case ast.Name(name):
            return name
        case ast.Constant(str(text)):
            return ["text", text]
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.Not(), operand):
            return ["not", _compile(operand)]
        case ast.IfExp(test, body, otherwise):
            return ["if", _compile(test), _compile(body), _compile(otherwise)]
        case ast.BoolOp(operator, operands):
            return [_OPERATORS[type(operator)], *map(_compile, operands)]
        case ast.Compare(left, [ast.In()], [ast.Tuple(options)]):
            return ["in", _compile(left), *map(_compile, options)]
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            return [_OPERATORS[type(sign)], _compile(left), _compile(right)]
        case ast.Call(ast.Name(name), arguments) if name in _FUNCTIONS:
            return [name, *map(_compile, arguments)]
    raise ValueError(f"a look-up cannot work out {ast.unparse(node)}")
