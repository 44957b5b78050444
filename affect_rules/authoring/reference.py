"""A reference of rules in Markdown, from the rule files themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import PurePath

from affect_rules.language.rules import Rule
from affect_rules.profile import Profile
from affect_rules.sources.shapes import Filled


def reference(profiles: Mapping[str, Profile]) -> str:
    """For each profile the order of its rules; then each rule once, by file."""
    blocks = [
        "# Rules",
        "`affect-rules rules` writes this page from the rule files. Within a stage, the earlier rule wins.",
    ]
    files: dict[str, Filled] = {}
    rules: dict[str, dict[str, Rule]] = {}
    for name, profile in profiles.items():
        blocks += _profile(name, profile)
        files |= profile.files
        for rule in profile.rules:
            rules.setdefault(rule.written.file, {})[rule.id] = rule
    for name, content in files.items():
        if name in rules or content.get("factors") or content.get("tables"):
            blocks += _file(name, content)
            for rule in sorted(rules.get(name, {}).values(), key=lambda rule: rule.written.line):
                blocks += _rule(rule)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _profile(name: str, profile: Profile) -> Iterator[str]:
    yield f"## Profile {_code(name)}"
    own = [content for file, content in profile.files.items() if PurePath(file).stem == PurePath(name).stem]
    yield _prose(own[-1].get("doc", "")) if own else ""
    stages = groupby(profile.rules, key=lambda rule: rule.stage)
    rows = (f"| {stage} | {', '.join(_code(rule.id) for rule in rules)} |" for stage, rules in stages)
    yield "\n".join(["| stage | rules, in order |", "|---|---|", *rows])
    yield f"Thresholds: {', '.join(f'{name} {number:g}' for name, number in profile.thresholds.items())}."


def _file(name: str, content: Filled) -> Iterator[str]:
    yield f"## {_prose(name)}"
    yield _prose(content.get("doc", ""))
    lines = [f"- Factor {_code(factor)}: {number:g}" for factor, number in content.get("factors", {}).items()]
    for table, rows in content.get("tables", {}).items():
        lines.append(f"- Table {_code(table)}: {'; '.join(f'{row} → {_prose(to)}' for row, to in rows.items())}")
    yield "\n".join(lines)


def _rule(rule: Rule) -> Iterator[str]:
    written = rule.written
    yield f"### {rule.id}"
    yield _prose(written.get("doc", ""))
    lines = [f"- Match ({rule.stage}): {_code(written['match'])}", f"- Result: {_code(written['result'])}"]
    lines += [f"- Unless {name}: {_code(tests)}" for name, tests in written.get("unless", {}).items()]
    for example in written.get("examples", ()):
        notes = [example.get("emotion"), example.get("blocked_by") and f"blocked by {example['blocked_by']}"]
        note = "; ".join(filter(None, notes))
        lines.append(f"- Example: “{_prose(example['text'])}”{note and f' ({_prose(note)})'}")
    yield "\n".join(lines)


def _code(text: str) -> str:
    text = " ".join(text.split())
    if "`" not in text:
        return f"`{text}`"
    fence = "`" * (1 + max(map(len, re.findall("`+", text))))
    return f"{fence} {text} {fence}"


def _prose(text: str) -> str:
    """On one line, and never markup, apart from words between backticks."""
    return re.sub(r"(?<!`)(`[^`]+`)(?!`)|([\\*_<>\[\]&#|`])", lambda m: m[1] or f"\\{m[2]}", " ".join(text.split()))
