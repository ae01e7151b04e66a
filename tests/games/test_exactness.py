"""Rules and bots may use only what gives the same bits on every machine."""

import ast
from pathlib import Path

import pytest

import smithereens

SOURCE = Path(smithereens.__file__).parent
FILES = [
    *SOURCE.glob("core/*.py"),
    *SOURCE.glob("games/*/rules/**/*.py"),
    *SOURCE.glob("games/*/bots/**/*.py"),
    *SOURCE.glob("games/*/generation/**/*.py"),
    *SOURCE.glob("games/*/generate.py"),
    *SOURCE.glob("games/*/endless.py"),
]
INEXACT = {"sin", "cos", "tan", "asin", "acos", "atan", "atan2", "arcsin", "arccos", "arctan", "arctan2"}
INEXACT |= {"exp", "log", "log2", "log10", "pow", "hypot", "dist", "fsum", "tanh", "cbrt"}
INEXACT |= {"dot", "matmul", "einsum", "linalg", "mean", "std", "interp", "random"}
UNREPEATABLE_MODULES = {"random", "time", "datetime", "secrets", "statistics"}
# Sums are exact only of whole numbers, so each must be shown to be of those.
WHOLE_CALLS = {"len", "int", "round", "bool", "ticks"}


def is_set(node):
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return node.func.id in ("set", "frozenset")
    return isinstance(node, ast.Set | ast.SetComp)


def is_whole(node):
    match node:
        case ast.GeneratorExp(elt=term) | ast.ListComp(elt=term):
            return is_whole(term)
        case ast.BoolOp(values=terms):
            return all(map(is_whole, terms))
        case ast.Compare() | ast.Constant(value=int()) | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in WHOLE_CALLS
    return False


def offence(node):
    match node:
        case ast.BinOp(op=ast.Pow() | ast.MatMult()) | ast.AugAssign(op=ast.Pow()):
            return "** or @"
        case ast.Attribute(value=ast.Name(id="math" | "np" | "numpy"), attr=name) if name in INEXACT:
            return name
        case ast.ImportFrom(module="math" | "numpy", names=names) if {n.name for n in names} & INEXACT:
            return "an inexact function"
        case ast.ImportFrom(module=name) | ast.Import(names=[ast.alias(name=name)]) if (
            name in UNREPEATABLE_MODULES
        ):
            return name
        case ast.Call(func=ast.Name(id="pow" | "hash" | "id" as name)):
            return name
        case ast.Call(func=ast.Name(id="sum"), args=[terms, *_]) if not is_whole(terms):
            return "a sum that may be of floats"
        case ast.For(iter=over) | ast.comprehension(iter=over) if is_set(over):
            return "iterating a set"
        case ast.Call(func=ast.Name(id="list" | "tuple" | "iter"), args=[over]) if is_set(over):
            return "iterating a set"
    return None


def offences(source):
    tree = ast.parse(source)
    return [f"{ast.unparse(node)[:60]}: {found}" for node in ast.walk(tree) if (found := offence(node))]


def test_rules_and_bots_are_exact():
    assert len(FILES) > 30
    found = {str(path.relative_to(SOURCE)): offences(path.read_text("utf-8")) for path in FILES}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(
    "source",
    [
        "x ** 2",
        "from math import sin",
        "np.arctan2(y, x)",
        "import random",
        "sum(t.x for t in tanks)",
        "[a for a in set(b)]",
    ],
)
def test_the_check_catches(source):
    assert offences(source)
