"""spaCy: the component `affect_rules`. spaCy imports this module whenever it starts, so the rest loads on demand."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakKeyDictionary

import srsly
from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer
    from affect_rules.result import Result

_FILE = "rules.msgpack"

# A document may carry only plain data between processes and to disk. So it carries its emotion and a digest of the
# rules, and the whole result is worked out again from its parse where somebody asks for it.
_analyzers: dict[str, Analyzer] = {}
_results: WeakKeyDictionary[Doc, tuple[str, Result]] = WeakKeyDictionary()


class AffectRules:
    """Sets `._.emotion` and `._.affect`, a whole `Result`, on documents and spans. Add it after the parser."""

    def __init__(self, profile: str, rules: list[str], lexicons: list[str]) -> None:
        from affect_rules.errors import AffectRulesError

        self._recipe: Any = (profile, rules, lexicons)
        self._state = b""  # the recipe with the contents of the user's files
        self._digest = ""
        _add_extensions()
        # A saved pipeline is built before it is read, perhaps far from the user's files. First use reports a mistake.
        with suppress(AffectRulesError):
            self._load()

    def __call__(self, doc: Doc) -> Doc:
        from affect_rules.errors import InputError

        if len(doc) and not doc.has_annotation("DEP"):
            raise InputError("the affect_rules component needs a dependency parse; add it after the pipeline's parser")
        self._load()
        doc._.affect_rules = self._digest
        doc._.emotion = _doc_result(doc).emotion
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self._load()
        return self._state

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._state, self._digest = data, sha256(data).hexdigest()
        self._load()
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, _FILE).read_bytes())

    def __reduce__(self) -> tuple[Any, ...]:
        return AffectRules, self._recipe, self.to_bytes()

    def __setstate__(self, state: bytes) -> None:
        self.from_bytes(state)

    def _load(self) -> None:
        if self._digest in _analyzers:
            return
        from affect_rules.analyzer import Analyzer
        from affect_rules.profile import load_profile

        recipe, stored = srsly.msgpack_loads(self._state, use_list=False) if self._state else (self._recipe, None)
        profile = load_profile(recipe[0], recipe[1], recipe[2], stored)
        self._state = self._state or srsly.msgpack_dumps((profile.recipe, dict(profile.stored)))
        self._digest = sha256(self._state).hexdigest()
        _analyzers[self._digest] = Analyzer(profile)


@Language.factory(
    "affect_rules",
    default_config={"profile": "default", "rules": [], "lexicons": []},
    requires=["token.dep", "token.pos", "token.lemma"],
    assigns=["doc._.affect", "doc._.emotion", "span._.affect", "span._.emotion"],
)
def make_component(nlp: Language, name: str, profile: str, rules: list[str], lexicons: list[str]) -> AffectRules:
    return AffectRules(profile, rules, lexicons)


def _add_extensions() -> None:
    Doc.set_extension("affect_rules", default=None, force=True)
    Doc.set_extension("emotion", default=None, force=True)
    Doc.set_extension("affect", getter=_doc_result, force=True)
    Span.set_extension("affect", getter=_span_result, force=True)
    Span.set_extension("emotion", getter=lambda span: _span_result(span).emotion, force=True)


def _doc_result(doc: Doc) -> Result:
    digest = doc._.affect_rules
    if (known := _results.get(doc)) is None or known[0] != digest:
        known = _results[doc] = digest, _analyzer_of(doc).analyze(doc)
    return known[1]


def _span_result(span: Span) -> Result:
    return _analyzer_of(span.doc).analyze(span)


def _analyzer_of(doc: Doc) -> Analyzer:
    from affect_rules.errors import InputError

    if doc._.affect_rules is None:
        raise InputError("this document has not been through the affect_rules component")
    if doc._.affect_rules not in _analyzers:
        raise InputError("this document was analyzed with rules that are not loaded; load its pipeline first")
    return _analyzers[doc._.affect_rules]
