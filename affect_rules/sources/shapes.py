"""What a YAML file may hold. One definition both checks files and writes their JSON Schema."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from affect_rules.errors import Problem, unknown
from affect_rules.sources.nodes import MANY_PROBLEMS, Fields, Items, Node, Text, problem

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Shape(Protocol):
    def read(self, node: Node, problems: list[Problem]) -> Any:
        """The node's content, or None. Wrong parts are reported and left out, so that checking can go on."""

    def schema(self) -> dict[str, Any]: ...


def _described(doc: str, **schema: Any) -> dict[str, Any]:
    return {"description": doc, **schema} if doc else schema


@dataclass(frozen=True)
class String:
    doc: str = ""

    def read(self, node: Node, problems: list[Problem]) -> Text | None:
        if isinstance(node, Text):
            return node
        problems.append(problem(node, "expected text; quote it if it holds `: ` or starts with a bracket"))
        return None

    def schema(self) -> dict[str, Any]:
        return _described(self.doc, type=["string", "number", "boolean", "null"])  # every scalar is read as text


@dataclass(frozen=True)
class Name:
    """The name of a rule, class, emotion, table or factor."""

    doc: str = ""
    PATTERN = r"[a-z][a-z0-9_]*(-[a-z0-9_]+)*"

    def read(self, node: Node, problems: list[Problem]) -> Text | None:
        if isinstance(node, Text) and re.fullmatch(self.PATTERN, node):
            return node
        problems.append(problem(node, "expected a name of lower-case letters, digits and hyphens"))
        return None

    def schema(self) -> dict[str, Any]:
        return _described(self.doc, type="string", pattern=f"^{self.PATTERN}$")


@dataclass(frozen=True)
class Number:
    doc: str = ""
    low: float = 0
    high: float = 1

    def read(self, node: Node, problems: list[Problem]) -> float | None:
        number = to_number(node) if isinstance(node, Text) else math.nan
        if self.low <= number <= self.high:
            return number
        problems.append(problem(node, f"expected a number from {self.low:g} to {self.high:g}"))
        return None

    def schema(self) -> dict[str, Any]:
        return _described(self.doc, type="number", minimum=self.low, maximum=self.high)


def to_number(text: str) -> float:
    """NaN, which is in no range, if the text is not a number. Numbers here are small, so a comma is a decimal one."""
    try:
        return float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return math.nan


@dataclass(frozen=True)
class Flag:
    doc: str = ""

    def read(self, node: Node, problems: list[Problem]) -> bool | None:
        if isinstance(node, Text) and node.lower() in _FLAGS:
            return _FLAGS[node.lower()]
        problems.append(problem(node, "expected true or false"))
        return None

    def schema(self) -> dict[str, Any]:
        return _described(self.doc, type="boolean")


@dataclass(frozen=True)
class Version:
    """The `format` key. A file without it is of version 1."""

    def read(self, node: Node, problems: list[Problem]) -> int | None:
        if node == "1":
            return 1
        problems.append(problem(node, "this release reads format 1; a later format needs a later release"))
        return None

    def schema(self) -> dict[str, Any]:
        return _described("The version of the file format.", const=1)


@dataclass(frozen=True)
class ListOf:
    """A list. One item may stand for the list of it."""

    item: Shape
    doc: str = ""

    def read(self, node: Node, problems: list[Problem]) -> list[Any]:
        nodes = node if isinstance(node, Items) else [] if node == "" else [node]
        if type(self.item) is String and set(map(type, nodes)) == {Text}:  # most of a lexicon
            return nodes
        return [item for each in nodes if (item := self.item.read(each, problems)) is not None]

    def schema(self) -> dict[str, Any]:
        item = self.item.schema()
        return _described(self.doc, anyOf=[{"type": "array", "items": item}, item])


@dataclass(frozen=True)
class MapOf:
    """A mapping whose keys the author chooses."""

    value: Shape
    doc: str = ""
    key: Shape = String()

    def read(self, node: Node, problems: list[Problem]) -> dict[Text, Any] | None:
        if not isinstance(node, Fields):
            if node != "":
                problems.append(problem(node, "expected `name: value` lines"))
            return None
        pairs = ((self.key.read(key, problems), self.value.read(value, problems)) for key, value in node.items())
        return {key: value for key, value in pairs if key is not None and value is not None}

    def schema(self) -> dict[str, Any]:
        return _described(self.doc, type="object", additionalProperties=self.value.schema())


class Filled(dict[str, Any]):
    """A record as it was read, with its place."""

    __slots__ = ("file", "line")
    file: str
    line: int

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)


@dataclass(frozen=True)
class Record:
    """A mapping with known keys, in any letter case."""

    fields: Mapping[str, Shape]
    required: tuple[str, ...] = ()
    doc: str = ""

    def read(self, node: Node, problems: list[Problem]) -> Filled | None:
        if not isinstance(node, Fields):
            problems.append(problem(node, f"expected `key: value` pairs, with keys among {', '.join(self.fields)}"))
            return None
        filled = Filled()
        filled.file, filled.line = node.file, node.line
        given = set()
        for typed, value in node.items():
            key = typed.lower()
            if key not in self.fields:
                hint = " (inside braces, quote text that holds a comma)" if value == "" else ""
                problems.append(
                    problem(typed, unknown("key", typed, self.fields if len(problems) < MANY_PROBLEMS else ()) + hint)
                )
            elif key in given:
                problems.append(problem(typed, f"`{key}` is given twice"))
            elif (content := self.fields[key].read(value, problems)) is not None:
                filled[key] = content
            given.add(key)
        problems.extend(filled.problem(f"`{key}` is missing") for key in self.required if key not in given)
        return filled if all(key in filled for key in self.required) else None

    def schema(self) -> dict[str, Any]:
        properties = {key: shape.schema() for key, shape in self.fields.items()}
        return _described(
            self.doc, type="object", properties=properties, required=list(self.required), additionalProperties=False
        )
