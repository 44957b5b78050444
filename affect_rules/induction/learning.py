"""A user's labelled corpus to a lexicon layer for their domain, with its gain on rows that it never saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from affect_rules.analyzer import Analyzer, Prepared, default_analyzer
from affect_rules.authoring.corpus import Source, read_corpus
from affect_rules.authoring.deriving import prepared, read
from affect_rules.authoring.gold import VALENCE, Answer, Gold, Key, read_key
from affect_rules.authoring.marking import Marker
from affect_rules.authoring.metrics import Tally
from affect_rules.errors import InputError, require
from affect_rules.induction.table import Term, lexicon_table
from affect_rules.lexicon.entries import ANY, Lexicon
from affect_rules.profile import load_profile

_HELD_OUT_ONE_IN = 5
_FEWEST_ROWS = 50
_FEWEST_USES = 4  # of a word with no entry, before it may get one
_CONTENT_TAGS = ("NOUN", "VERB", "ADJ", "ADV", "INTJ")
_LAYER = "<fitted>.tsv"

Labelled = tuple[Prepared, Answer]


class Layer(NamedTuple):
    entries: Sequence[Term]
    new: int  # how many of them are words that had no entry
    fitted_rows: int
    held_out_rows: int
    before: Mapping[str, float | None]  # the figures of `evaluate` on the held-out rows, without the layer
    after: Mapping[str, float | None]


def fit(
    source: Source,
    analyzer: Analyzer | None = None,
    gold: Gold | None = None,
    *,
    column: str | None = None,
    **reading: Any,
) -> Layer:
    """Fit on four fifths of a corpus, and measure on the rest. It takes the arguments of `evaluate`."""
    require("scipy", "lexicon")
    from affect_rules.induction.fitting import LOOSE, SEED, Corpus, fit_entries

    analyzer, corpus = analyzer or default_analyzer(), read_corpus(source, column, **reading)
    if (key := read_key(corpus, gold or Gold(), analyzer.emotions)) is None:
        raise InputError(f"{corpus.name} has no labels, scores or valence to fit; name their column, as with --labels")
    training: list[Labelled] = []
    held_out: list[Labelled] = []
    for text, answer in zip(prepared(analyzer, corpus.texts), key.answers, strict=True):
        if answer and isinstance(text, Prepared):
            # Split by the text itself, so that a row that occurs twice is never on both sides.
            held = crc32(text.text.strip().lower().encode(errors="replace")) % _HELD_OUT_ONE_IN == 0
            (held_out if held else training).append((text, answer))
    if len(training) + len(held_out) < _FEWEST_ROWS or not (training and held_out):
        raise InputError(f"{corpus.name} has too few different labelled texts to fit; it takes at least {_FEWEST_ROWS}")
    texts = [text for text, _ in training]
    words = _unknown_words(texts, analyzer.profile.lexicon)
    seeded = _with_layer(analyzer, [(word, ANY, {VALENCE: SEED}) for word in words])
    rows = [_targets(answer, key, analyzer.emotions) for _, answer in training]
    fitted = fit_entries(seeded, [Corpus(texts, rows, graded=bool(key.scored))], LOOSE)
    entries = [(each.entry.term, each.entry.pos, each.amounts) for each in fitted]
    before, after = (_figures(each, held_out, key) for each in (analyzer, _with_layer(analyzer, entries)))
    return Layer(entries, sum(term in words for term, _, _ in entries), len(training), len(held_out), before, after)


def _unknown_words(texts: Iterable[Prepared], lexicon: Lexicon) -> dict[str, int]:
    """Common content words that the lexicon says nothing of. It does speak of function words and identity terms."""
    uses, names = Counter[str](), Counter[str]()
    for text in texts:
        found = set()
        for _, tree in text.trees:
            for form, parsed, tag in zip(tree.forms, tree.lemmas, tree.pos, strict=True):
                lemma = lexicon.lemma(form.lower(), parsed.lower(), tag)
                if tag not in _CONTENT_TAGS:
                    names[lemma] += 1
                elif lemma.isalpha() and lemma not in lexicon.entries and form.lower() not in lexicon.entries:
                    found.add(lemma)
        uses.update(found)
    return {word: count for word, count in sorted(uses.items()) if count >= max(_FEWEST_USES, names[word])}


def _targets(answer: Answer, key: Key, emotions: Sequence[str]) -> dict[str, float]:
    """Of several emotions that the corpus gives one name, only one is fitted: that of the name, or else the last."""
    given = answer.scores if key.scored else {} if answer.labels is None else dict.fromkeys(key.labels, 0.0)
    given = {**given, **dict.fromkeys(() if key.scored else answer.labels or (), 1.0)}
    owners = {key.renamed[name]: name for name in sorted(emotions, key=lambda name: key.renamed[name] == name)}
    targets = {owners[name]: number for name, number in given.items() if name in owners}
    return targets if answer.valence is None else {**targets, VALENCE: answer.valence}


def _with_layer(analyzer: Analyzer, entries: Sequence[Term]) -> Analyzer:
    if not entries:
        return analyzer
    profile, rules, lexicons = analyzer.profile.recipe
    stored = {**analyzer.profile.stored, _LAYER: lexicon_table(entries).encode()}
    return Analyzer(load_profile(profile, rules, (*lexicons, _LAYER), stored), backend=analyzer.backend)


def _figures(analyzer: Analyzer, rows: Sequence[Labelled], key: Key) -> Mapping[str, float | None]:
    marker, tally = Marker(key), Tally(key.labels)
    for text, answer in rows:
        tally.add(answer, marker.answer(read(analyzer.engine, text).verdict, answer))
    return tally.metrics().summary
