"""A YAML file that stands alone, read and checked in one call."""

from __future__ import annotations

from typing import Any

from affect_rules.errors import Problem, RuleError
from affect_rules.sources.nodes import read_yaml
from affect_rules.sources.shapes import Shape
from affect_rules.sources.shelf import Shelf, label


def read_document(path: str, shape: Shape) -> Any:
    """The file's content, or None if it is empty. Its mistakes are raised together."""
    problems: list[Problem] = []
    node = read_yaml(Shelf().read(path), label(path), problems)
    content = None if node is None else shape.read(node, problems)
    if problems:
        raise RuleError(problems)
    return content
