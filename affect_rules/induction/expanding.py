"""From seed words to candidates for the lexicon, by word vectors and WordNet."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from affect_rules.errors import InputError, unknown
from affect_rules.induction.assumptions import assumptions, value_of
from affect_rules.induction.known import entries_for
from affect_rules.lexicon.entries import ANY, Lexicon
from affect_rules.lexicon.inflections import lemmas
from affect_rules.lexicon.loading import normal_term
from affect_rules.rendering.text import printable
from affect_rules.sources.nodes import placed

if TYPE_CHECKING:
    from affect_rules.induction.vectors import Vectors
    from affect_rules.induction.wordnet import Relative, WordNet

_COMMON_WORDS = 120_000  # beyond these, a table of vectors is mostly names and misspellings
_EVERYDAY_PART = 25  # the first twenty-fifth of them stand for everyday language
_NEAREST_SEEDS = 3
_VOTERS = 10
_LEAST_AMOUNT = 0.05
_BLOCK = 4096
_SHORTEST_WORD = 3


class Seed(NamedTuple):
    term: str
    pos: str
    amounts: Mapping[str, float]
    classes: tuple[str, ...]
    factor: float | None


class Candidate(NamedTuple):
    entry: Seed
    reason: str


def find_seeds(
    lexicon: Lexicon, words: Iterable[str] = (), classes: Iterable[str] = (), value: str | None = None
) -> list[Seed]:
    """The words, and the one-word members of the classes. `value`, as in `joy 0.5`, replaces what they have."""
    amounts = None if value is None else value_of(placed(value, "the value", 0), lexicon.channels.emotions)
    seeds = []
    for word in [words] if isinstance(words, str) else words:
        entries = entries_for(word, lexicon)
        entry = next((each for each in reversed(entries) if each.amounts), entries[-1] if entries else None)
        if amounts is not None:
            seeds.append(Seed(normal_term(word, lexicon), ANY, amounts, (), None))
        elif entry and (entry.amounts or entry.classes):
            # An entry that only corrects a value keeps the classes of the one under it.
            own = entry.classes or next(
                (each.classes for each in reversed(entries) if each.amounts and each.classes), ()
            )
            seeds.append(Seed(normal_term(word, lexicon), entry.pos, entry.amounts or {}, own, entry.factor))
        else:
            raise InputError(f"the lexicon has no value for `{word}`; give the seeds one, as in --value 'anger 0.5'")
    for name in [classes] if isinstance(classes, str) else classes:
        if name not in lexicon.classes:
            raise InputError(unknown("class", name, lexicon.classes))
        seeds += [
            Seed(term, entry.pos, amounts or entry.amounts or {}, entry.classes, entry.factor)
            for term, entries in lexicon.entries.items()
            for entry in entries
            if term.isalpha() and any(name in lexicon.ancestry[own] for own in entry.classes)
        ]
    if not seeds:
        raise InputError("there is no seed; give some words, or a class that has terms of one word")
    return seeds


def expand(
    seeds: Sequence[Seed],
    lexicon: Lexicon,
    vectors: Vectors | None = None,
    wordnet: WordNet | None = None,
    limit: int = 50,
) -> list[Candidate]:
    """The seeds that the lexicon lacks, and then up to `limit` candidates, the best first."""
    from spacy.lang.en.stop_words import STOP_WORDS

    if vectors is None and wordnet is None:
        raise InputError("candidates come from vectors or from WordNet; give at least one of them")
    linked: dict[str, tuple[Seed, Relative]] = {}
    unwanted = {*STOP_WORDS, *(seed.term for seed in seeds)}
    if wordnet:
        for seed in seeds:
            unwanted |= wordnet.opposites(seed.term, seed.pos)
            for relative in wordnet.relatives(seed.term, seed.pos):
                linked.setdefault(relative.word, (seed, relative))
    space = vectors and _Space(vectors, seeds, lexicon)
    if space and not space.knows_a_seed and not linked:
        raise InputError("the vectors have none of the seeds; check their spelling, or add commoner ones")
    scores = space.scores(linked) if space else dict.fromkeys(linked, 0.0)
    found: dict[str, Candidate] = {}
    for word in sorted(scores, key=scores.__getitem__, reverse=True):
        bases = lemmas(word)
        if len(found) >= limit:
            break
        if not unwanted.isdisjoint((word, *bases)) or any(base in scores for base in bases):
            continue
        if not _is_plain(word) or entries_for(word, lexicon):
            continue
        candidate = _propose(word, linked.get(word), space.nearest(word) if space else [])
        sign = candidate.entry.amounts.get("valence", 0.0)
        if _has_opposite_affix(word, sign, seeds, lexicon) or (space and sign * space.valence_near(word) < 0):
            continue
        if candidate.entry.amounts or candidate.entry.classes:
            found[word] = candidate
    new_seeds = {seed.term: Candidate(seed, "a seed") for seed in seeds if not entries_for(seed.term, lexicon)}
    return [*new_seeds.values(), *found.values()]


def _is_plain(word: str) -> bool:
    return len(word) >= _SHORTEST_WORD and word.islower() and word.replace(" ", "").replace("-", "").isalpha()


def _propose(word: str, link: tuple[Seed, Relative] | None, nearest: list[tuple[Seed, float]]) -> Candidate:
    """The value of the seed that WordNet links it to, or else the mean of the nearest seeds' values."""
    reasons = [f"{similarity:.2f} to {seed.term}" for seed, similarity in nearest[:1]]
    if link:
        nearest = [(link[0], 1.0)]
        reasons.append(f"WordNet, from {link[0].term}: {link[1].gloss}")
    share = assumptions()["expansion"]["discount"] / sum(weight for _, weight in nearest)
    amounts: dict[str, float] = {}
    for seed, weight in nearest:
        for name, amount in seed.amounts.items():
            amounts[name] = amounts.get(name, 0.0) + amount * weight * share
    kept = {name: round(amount, 2) for name, amount in amounts.items() if abs(amount) >= _LEAST_AMOUNT}
    entry = nearest[0][0]._replace(term=word, pos=link[1].pos if link else ANY, amounts=kept)
    return Candidate(entry, "; ".join(reasons))


def _has_opposite_affix(word: str, valence: float, seeds: Sequence[Seed], lexicon: Lexicon) -> bool:
    affixes = assumptions()["expansion"]
    stems = {word.removeprefix(prefix).lstrip("-") for prefix in affixes["opposite-prefixes"]}
    stems |= {word.removesuffix(suffix).rstrip("-") for suffix in affixes["opposite-suffixes"]}
    stems.discard(word)
    values = (entry.amounts or {} for stem in stems for entry in entries_for(stem, lexicon))
    return any(seed.term in stems for seed in seeds) or any(each.get("valence", 0) * valence > 0 for each in values)


class _Space:
    """The seeds and the lexicon among the vectors."""

    def __init__(self, vectors: Vectors, seeds: Sequence[Seed], lexicon: Lexicon) -> None:
        self._vectors, self._seeds = vectors, seeds
        self._seed_rows = vectors.unit([seed.term for seed in seeds])
        self.knows_a_seed = bool(self._seed_rows.any())
        valences = {
            term: entry.amounts.get("valence", 0.0)
            for term, entries in lexicon.entries.items()
            for entry in entries
            if entry.amounts and term.isalpha()
        }
        valences |= {seed.term: seed.amounts.get("valence", 0.0) for seed in seeds}
        self._voters, self._valences = vectors.unit(list(valences)), np.array(list(valences.values()))

    def scores(self, linked: Mapping[str, object]) -> dict[str, float]:
        """Each word near a seed or linked to one, with how close it is to its nearest seeds and to their centre."""
        settings, common = assumptions()["expansion"], list(self._common_words())
        centre = _direction(self._seed_rows)
        everyday = _direction(self._vectors.unit(common[: len(common) // _EVERYDAY_PART]))
        words, scores = list(dict.fromkeys((*linked, *common))), {}
        for start in range(0, len(words), _BLOCK):
            rows = self._vectors.unit(block := words[start : start + _BLOCK])
            top = np.sort(rows @ self._seed_rows.T)[:, -_NEAREST_SEEDS:]
            closeness = (top.mean(axis=1) + rows @ centre) / 2 - settings["vagueness-penalty"] * (rows @ everyday)
            for word, best, score in zip(block, top[:, -1].tolist(), closeness.tolist(), strict=True):
                if word in linked:
                    # The mean of a phrase's words says little of the phrase.
                    scores[word] = settings["wordnet-bonus"] + (score if word.isalpha() else score / 2)
                elif best >= settings["least-similarity"]:
                    scores[word] = score
        return scores

    def _common_words(self) -> Iterator[str]:
        """A word that is commoner with a capital than without is a name."""
        seen = set()
        for word in self._vectors.words(_COMMON_WORDS):
            if word.islower() and word.isalpha() and word not in seen:
                yield word
            seen.add(word.lower())

    def nearest(self, word: str) -> list[tuple[Seed, float]]:
        """Seeds that are much farther than the nearest one have no say."""
        similarities = self._seed_rows @ self._vectors.unit([word])[0]
        least = assumptions()["expansion"]["least-similarity"]
        order = np.argsort(-similarities, kind="stable")[:_NEAREST_SEEDS]
        return [
            (self._seeds[index], float(similarities[index])) for index in order if similarities[index] >= least - 1e-4
        ]

    def valence_near(self, word: str) -> float:
        """Above or below zero, as the lexicon's words around this one mostly are."""
        similarities = self._voters @ self._vectors.unit([word])[0]
        nearest = np.argsort(-similarities, kind="stable")[:_VOTERS]
        return float(similarities[nearest].clip(0) ** 3 @ self._valences[nearest])


def _direction(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    total: NDArray[np.float32] = rows.sum(axis=0)
    return total / np.float32(np.linalg.norm(total) or 1)


def lexicon_file(candidates: Sequence[Candidate]) -> str:
    """YAML with a line for each candidate, so that deleting the line drops it."""
    lines = ["# Candidates proposed by `affect-rules lexicon expand`. Delete the wrong ones, and check the values."]
    lines += ["format: 1", "entries:" if candidates else "entries: []"]
    for (term, pos, amounts, classes, factor), reason in candidates:
        value = ", ".join(f"{name} {amount:g}" for name, amount in amounts.items())
        fields = {pos: [term], "value": value or None, "is": classes or None, "factor": factor}
        written = (f"{key}: {json.dumps(each, ensure_ascii=False)}" for key, each in fields.items() if each is not None)
        lines.append(f"- {{{', '.join(written)}}}  # {printable(reason)}")
    return "\n".join(lines) + "\n"
