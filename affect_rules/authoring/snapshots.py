"""Snapshots: whole results, stored beside the file that holds their cases."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import Any

from affect_rules.authoring.cases import Case
from affect_rules.authoring.judging import Failure
from affect_rules.errors import Problem, RuleError
from affect_rules.files import replacing
from affect_rules.language.vocabulary import ROLES
from affect_rules.result import Result
from affect_rules.sources.shelf import Shelf, label

FORMAT = 1
_SHOWN_DIFFERENCES = 5

Snapshot = dict[str, Any]


def snapshot(result: Result) -> Snapshot:
    """Made to be read in a diff. It holds no line numbers, which any edit of a lexicon would move."""

    def words(span: tuple[int, int]) -> str:
        return f"“{result.text[slice(*span)]}”"

    def amounts(scores: Mapping[str, float]) -> str:
        return ", ".join(f"{name} {amount:.3f}" for name, amount in scores.items() if amount) or "none"

    return {
        "status": result.status,
        "emotions": ", ".join(result.emotions) or result.emotion,
        "scores": amounts({**result.scores, "valence": result.valence}),
        "functions": list(result.functions),
        "mentions": [
            f"{words(mention.cue)} {mention.kind or mention.emotion} {mention.intensity:.3f}"
            + "".join(f", {role} {words(span)}" for role in ROLES if (span := getattr(mention, role)))
            for mention in result.mentions
        ],
        "trace": [
            f"{step.rule} {words(step.span)}: "
            + (f"blocked by {step.blocked_by}" if step.blocked_by else amounts(step.after))
            for step in result.trace
        ],
    }


class Snapshots:
    """Those of one suite or rule file. `cases` are all the cases of that file."""

    def __init__(self, holder: str, cases: Iterable[Case], shelf: Shelf) -> None:
        self._path = holder.removesuffix(PurePath(holder).suffix) + ".snap.json"
        self._wanted = [_key(case) for case in cases if case.fields.get("snapshot")]
        self._shelf = shelf
        self._stored = self._read(shelf.read(self._path)) if shelf.has(self._path) else {}
        self._changed = False

    def _read(self, data: bytes) -> dict[str, Snapshot]:
        try:
            content = json.loads(data)
        except (ValueError, RecursionError):
            content = None
        match content:
            case {"format": 1, "snapshots": dict(stored)} if all(isinstance(each, dict) for each in stored.values()):
                return stored
            case {"format": int(version)} if version > FORMAT:
                message = f"this release reads format {FORMAT}; a later format needs a later release"
            case _:
                message = "is not a file of snapshots; restore it, or delete it and update the snapshots"
        raise RuleError([Problem(label(self._path), 0, message)])

    def compare(self, case: Case, result: Result) -> Iterator[Failure]:
        if (stored := self._stored.get(_key(case))) is None:
            yield Failure("missing", "a stored snapshot", "none; update the snapshots to store it")
            return
        for key, now in snapshot(result).items():
            if now != (then := stored.get(key)):
                yield Failure("wrong", f"the snapshot's {key} {_apart(then, now)}", _apart(now, then))

    def update(self, case: Case, result: Result) -> bool:
        """Whether the snapshot changed."""
        now = snapshot(result)
        changed = self._stored.get(_key(case)) != now
        self._stored[_key(case)] = now
        self._changed |= changed
        return changed

    def save(self) -> None:
        """Snapshots whose case is gone are dropped."""
        kept = {key: self._stored[key] for key in self._wanted if key in self._stored}
        if self._changed or len(kept) < len(self._stored):
            with replacing(self._shelf.on_disk(self._path)) as file:
                text = json.dumps({"format": FORMAT, "snapshots": kept}, indent=1, ensure_ascii=False)
                file.write(f"{text}\n".encode())
            self._stored, self._changed = kept, False


def _key(case: Case) -> str:
    return f"{case.text} (pinned)" if "parse" in case.fields else case.text


def _apart(this: object, that: object) -> str:
    """Of two lists, only the items that differ."""
    if not (isinstance(this, list) and isinstance(that, list)):
        return str(this)
    shared = set(map(str, that))
    own = [item for item in map(str, this) if item not in shared] or list(map(str, this))
    return f"[{'; '.join(own[:_SHOWN_DIFFERENCES])}{'; …' * (len(own) > _SHOWN_DIFFERENCES)}]"
