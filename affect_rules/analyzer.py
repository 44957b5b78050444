"""The facade: texts in, results out."""

from __future__ import annotations

import pickle
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from numbers import Number
from pathlib import Path
from typing import Any, NamedTuple

from affect_rules.backends import Backend, as_parsed, load_backend
from affect_rules.engine.cleaned import Cleaned
from affect_rules.engine.foreign import is_foreign
from affect_rules.engine.given import checked_trees
from affect_rules.engine.pipeline import LONG_TEXT, Engine, Placed
from affect_rules.errors import AffectRulesError, InputError, ParserError
from affect_rules.profile import File, Files, Profile, load_profile
from affect_rules.result import Result, Status, WrittenDetails
from affect_rules.tree import Parsed, Tree

MAX_CHARACTERS = 20_000_000
_BATCH_TEXTS = 256
_BATCH_CHARACTERS = 50_000


class Prepared(NamedTuple):
    """A text that has been through the cue stage, with its sentences if they are known."""

    text: str
    cleaned: Cleaned
    trees: list[Placed]


class Analyzer:
    """Finds emotions in English text. Threads may share one, and it pickles with the user's own files.

    `rules` and `lexicons` are files to layer over the profile. `model` names the parser's pipeline or its folder.
    """

    def __init__(
        self,
        profile: File | Profile = "default",
        rules: Files = (),
        lexicons: Files = (),
        backend: str | Backend = "spacy",
        model: str | Path | None = None,
    ) -> None:
        if isinstance(profile, Profile) and (rules or lexicons):
            raise InputError("a loaded profile takes no more rules or lexicons; give them to load_profile")
        self.profile = profile if isinstance(profile, Profile) else load_profile(profile, rules, lexicons)
        self.backend = load_backend(backend, model) if isinstance(backend, str) else backend
        self.engine = Engine(self.profile)
        self._parser = (backend, model)

    @property
    def emotions(self) -> tuple[str, ...]:
        """The nine emotions, and any that the user's rules declare."""
        return self.profile.channels.emotions

    def analyze(self, text: object) -> Result:
        """Analyze a string, or a text that is already parsed: a `Parsed`, or a spaCy or Stanza document."""
        return self._finish(self.prepare([text])[0])

    def pipe(self, texts: Iterable[object]) -> Iterator[Result]:
        """Analyze many texts: lazily, in batches, in order. A bad one gets the status `error`, and the rest go on."""
        if isinstance(texts, str | bytes | Parsed):
            raise InputError("pipe takes many texts; for one, call analyze")
        return (self._finish(item) for batch in _batches(texts) for item in self.prepare(batch))

    def prepare(self, texts: Sequence[object]) -> list[Prepared | Result]:
        """Clean and parse. A text with nothing to analyze comes back as its result."""
        items = [self._clean(text) for text in texts]
        pieces = [piece for item in items if isinstance(item, Prepared) for _, piece in item.cleaned.pieces]
        try:
            parses = iter(self._parse(pieces))
        except ParserError:
            raise
        except Exception as error:  # one text must not take its batch down: find it
            if len(texts) > 1:
                return [self.prepare([text])[0] for text in texts]
            return [self._unanalyzed(items[0].text, "error", f"the parser failed: {error!r}")]
        for item in items:
            if isinstance(item, Prepared):
                for offset, _ in item.cleaned.pieces:
                    item.trees.extend([(offset, tree) for tree in next(parses)])
        return items

    def _parse(self, pieces: list[str]) -> list[list[Tree]]:
        parses = (parse for batch in _batches(pieces) for parse in self.backend.parse(batch))
        if sum(map(len, pieces)) > LONG_TEXT:
            return [list(map(_packed, parse)) for parse in parses]
        return list(parses)

    def _clean(self, given: object) -> Prepared | Result:
        try:
            text, trees = (str(given), None) if isinstance(given, str) else _text_and_trees(given)
        except AffectRulesError as error:
            return self._unanalyzed(_shown(given), "error", str(error))
        if len(text) > MAX_CHARACTERS:
            reason = f"the text has {len(text):,} characters and the limit is {MAX_CHARACTERS:,}; split it"
            return self._unanalyzed(text, "error", reason)
        if not text or text.isspace():
            return self._unanalyzed(text, "empty")
        cleaned = self.engine.cleaner.clean(text)
        if is_foreign(cleaned.pieces, self.profile.lexicon):
            return self._unanalyzed(text, "not_english")
        if trees is None:
            return Prepared(text, cleaned, [])
        return Prepared(text, cleaned.in_place(), [(0, tree) for tree in trees])

    def _finish(self, item: Prepared | Result) -> Result:
        if isinstance(item, Result):
            return item
        derivation = self.engine.derive(item.cleaned, item.trees, len(item.text))
        return Result(item.text, "ok", *derivation.verdict, None, derivation)

    def _unanalyzed(self, text: str, status: Status, error: str | None = None) -> Result:
        return Result(text, status, *self.engine.program.neutral, error, WrittenDetails())

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (pickle.dumps((self.profile.recipe, self.profile.stored, self._parser)),)


@lru_cache(maxsize=4)
def _rebuild(state: bytes) -> Analyzer:
    """A worker that is sent the same analyzer with every task loads it once."""
    (profile, rules, lexicons), stored, parser = pickle.loads(state)
    return Analyzer(load_profile(profile, rules, lexicons, stored), (), (), *parser)


def _packed(tree: Tree) -> Tree:
    """The same tree in half the memory."""
    return Tree._make((*map(tuple, tree[:-2]), array("i", tree.starts), array("i", tree.ends)))


def _text_and_trees(given: object) -> tuple[str, list[Tree] | None]:
    """The text and the trees of anything but a string. A reader hands on a row that it could not read as its error."""
    if isinstance(given, AffectRulesError):
        raise InputError(str(given))
    if (parsed := given if isinstance(given, Parsed) else as_parsed(given)) is None:
        if _is_missing(given):
            return "", None
        raise InputError(f"expected text, not {type(given).__name__}")
    if not isinstance(parsed.text, str):
        raise InputError(f"expected text, not {type(parsed.text).__name__}")
    return parsed.text, checked_trees(parsed)


def _shown(given: object) -> str:
    """What stands as the text of a row that cannot be analyzed."""
    return "" if isinstance(given, AffectRulesError) else str(getattr(given, "text", given))


def _is_missing(value: object) -> bool:
    """None, or what a table holds for an empty cell: NaN and NaT differ from themselves, and pandas' NA cannot say."""
    return (
        value is None
        or type(value).__name__ in ("NAType", "NaTType")
        or ((isinstance(value, Number) or type(value).__name__ == "datetime64") and bool(value != value))
    )


def _batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    """Lists of a bounded number of items and, where they are text, of bounded length."""
    batch: list[Any] = []
    size = 0
    try:
        for item in items:
            batch.append(item)
            text = item.text if isinstance(item, Parsed) else item
            size += len(text) if isinstance(text, str) else 0
            if len(batch) == _BATCH_TEXTS or size > _BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
    except Exception:  # the source failed: what it gave before that is still owed
        if batch:
            yield batch
        raise
    if batch:
        yield batch


@cache
def default_analyzer() -> Analyzer:
    return Analyzer()


def analyze(text: object) -> Result:
    """Analyze one text with the default profile."""
    return default_analyzer().analyze(text)
