"""JSON Schemas for editors, from the definitions that the loaders use."""

from __future__ import annotations

from typing import Any

from affect_rules.errors import InputError, unknown
from affect_rules.language.format import CASE, RULE_FILE, SUITE_FILE
from affect_rules.lexicon.format import LEXICON_FILE

KINDS = ("rules", "lexicon", "suite")


def schema(kind: str) -> dict[str, Any]:
    if kind not in KINDS:
        raise InputError(unknown("kind of file", kind, KINDS))
    if kind == "suite":
        body = {"anyOf": [{"type": "array", "items": CASE.schema()}, SUITE_FILE.schema()]}
    else:
        body = (RULE_FILE if kind == "rules" else LEXICON_FILE).schema()
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"affect-rules {kind}", **body}
