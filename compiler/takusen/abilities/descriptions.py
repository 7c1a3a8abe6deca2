"""What the classes' own docstrings say of them and of their fields."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import ModuleType


def _one_line(docstring: str) -> str:
    return " ".join(docstring.split())


def describe(cls: type) -> str:
    return _one_line(vars(cls).get("__doc__") or "")


def _after_assignments(owner: str, body: list[ast.stmt]) -> Iterator[tuple[tuple[str, str], str]]:
    for pair in pairwise(body):
        match pair:
            case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]), ast.Expr(ast.Constant(str(docstring))):
                yield (owner, name), _one_line(docstring)


@cache
def _docstrings(module: ModuleType) -> dict[tuple[str, str], str]:
    """By class, which is empty for the module's own names, and by name. Python keeps them only in the source."""
    body = ast.parse(inspect.getsource(module)).body
    owners = {"": body} | {cls.name: cls.body for cls in body if isinstance(cls, ast.ClassDef)}
    return dict(pair for owner, statements in owners.items() for pair in _after_assignments(owner, statements))


def describe_name(module: ModuleType, name: str) -> str:
    return _docstrings(module).get(("", name), "")


def describe_field(cls: type, field: str) -> str:
    """From the class that declares the field."""
    owner = next(base for base in cls.__mro__ if field in inspect.get_annotations(base))
    return _docstrings(sys.modules[owner.__module__]).get((owner.__name__, field), "")
