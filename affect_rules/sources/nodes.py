"""YAML as strings, lists and mappings that know their lines.

Nothing is typed or constructed, so `no` stays a word and a file can never run code.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import yaml

from affect_rules.errors import Problem, RuleError, unknown

MAX_DEPTH = 20
MAX_REPEATED_NODES = 100_000  # what aliases may add to a file; two characters of text count as a node
MANY_PROBLEMS = 50  # past so many, no more time is spent on suggestions or on further rules
_MANY_COMPARISONS = 20_000


class Text(str):
    __slots__ = ("file", "line")
    file: str
    line: int


class Items(list[Any]):
    __slots__ = ("file", "line")
    file: str
    line: int


class Fields(dict[Text, Any]):
    __slots__ = ("file", "line")
    file: str
    line: int


Node = Text | Items | Fields


def placed(text: str, file: str, line: int) -> Text:
    node = Text(text)
    node.file, node.line = file, line
    return node


def problem(node: Node, message: str, caret: int = 0) -> Problem:
    """A mistake at a node, with the caret that many characters into its text."""
    return Problem(node.file, node.line, message, str(node) if isinstance(node, Text) else "", caret)


def report_unknown(
    problems: list[Problem], node: Node, what: str, name: str, known: Collection[str], caret: int = 0
) -> None:
    suggest = len(problems) < MANY_PROBLEMS and len(problems) * len(known) < _MANY_COMPARISONS
    problems.append(problem(node, unknown(what, name, known if suggest else ()), caret))


def read_yaml(data: bytes, file: str, problems: list[Problem]) -> Node | None:
    """The file's one document, or None if it is empty. Mistakes that stop the reading are raised."""
    try:
        return _build(data, file, problems)
    except yaml.MarkedYAMLError as error:
        line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
        excerpt = b"".join(data.splitlines()[line : line + 1]).decode(errors="replace").replace("\0", "")
        message = f"{error.problem}; {_remedy(data, line)}"
        raise RuleError([Problem(file, line + 1, message, excerpt, min(column, len(excerpt)))]) from error
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise RuleError([Problem(file, line, f"is not readable text ({error.reason}); save it as UTF-8")]) from error
    except UnicodeError as error:
        raise RuleError([Problem(file, 0, "holds an escape that is not a character")]) from error


def _remedy(data: bytes, line: int) -> str:
    near = data.splitlines()[max(0, line - 1) : line + 1]
    if any(each.startswith(b"```") for each in near):
        return "remove the ``` lines of the Markdown code fence"
    if any(each.lstrip(b" ").startswith(b"\t") for each in near):
        return "indent with spaces, not tabs"
    if any("\N{NO-BREAK SPACE}".encode() in each for each in near):
        return "there is a no-break space here or just above; type a plain space"
    return "check the indentation, and quote text that holds `: `, `#`, `?` or brackets"


def _build(data: bytes, file: str, problems: list[Problem]) -> Node | None:
    documents = Items()
    open_nodes: list[tuple[Items, str | None, int]] = []  # the enclosing lists, with the inner one's anchor and start
    current = documents
    anchors: dict[str, tuple[Node, int]] = {}
    count = repeated = 0
    node: Node
    event: Any
    for event in iter(yaml.CBaseLoader(data).get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node, anchor, start = Text(event.value), event.anchor, count
            node.file, node.line = file, event.start_mark.line + 1
            count += 1 + len(node) // 2
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            open_nodes.append((current, event.anchor, count))
            count += 1
            current = Items()
            current.file, current.line = file, event.start_mark.line + 1
            if len(open_nodes) > MAX_DEPTH:
                raise RuleError([problem(current, f"is nested more than {MAX_DEPTH} levels deep")])
            continue
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            node = current if kind is yaml.SequenceEndEvent else _pair_up(current, problems)
            current, anchor, start = open_nodes.pop()
        elif kind is yaml.AliasEvent:
            line = event.start_mark.line + 1
            if event.anchor not in anchors:
                raise RuleError([Problem(file, line, f"`*{event.anchor}` has no anchor; quote it if it is text")])
            (node, size), anchor, start = anchors[event.anchor], None, count
            count, repeated = count + size, repeated + size
            if repeated > MAX_REPEATED_NODES:
                raise RuleError([Problem(file, line, f"aliases repeat more than {MAX_REPEATED_NODES:,} items")])
        else:
            continue
        if anchor:
            anchors[anchor] = node, count - start
        current.append(node)
    found: list[Node] = [document for document in documents if document != ""]
    if len(found) > 1:
        problems.append(problem(found[1], "a second YAML document starts here; a file holds one"))
    return found[0] if found else None


def _pair_up(items: Items, problems: list[Problem]) -> Fields:
    fields = Fields()
    fields.file, fields.line = items.file, items.line
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Text):
            problems.append(problem(key, "a key must be plain text; quote it"))
        elif key in fields:
            problems.append(problem(key, f"`{key[:60]}` is given twice"))
        else:
            fields[key] = value
    return fields
