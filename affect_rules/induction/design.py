"""A corpus as a function of the lexicon's numbers.

The rules run once. What they do to each cue on its way to the verdict is a linear map, and that is kept fixed, so the
scores can be recomputed, and differentiated, for any other values of the entries.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from affect_rules.analyzer import Analyzer, Prepared
from affect_rules.lexicon.entries import Entry

Matrix = NDArray[np.float64]
_CEILING = 0.98  # keeps the logarithm of a saturated cue finite


class Design:
    def __init__(self, analyzer: Analyzer, texts: Iterable[Prepared]) -> None:
        self.width = width = len(analyzer.profile.channels.names)
        numbers: dict[tuple[str, str, str], int] = {}
        self.entries: list[Entry] = []
        rows, columns, weights, fixed = array("i"), array("i"), array("d"), array("d")
        sentence_of_cue, text_of_sentence, entry_of_cue = array("i"), array("i"), array("i")
        same = [[(channel, 1.0)] for channel in range(width)]
        self.text_count = 0
        for text in texts:
            self.text_count += 1
            derivation = analyzer.engine.derive(text.cleaned, text.trees, len(text.text))
            sentences: dict[int, int] = {}
            for step, vector, passage in derivation.shares:
                host = derivation.hosts[step.scene]
                if host not in sentences:
                    sentences[host] = len(text_of_sentence)
                    text_of_sentence.append(self.text_count - 1)
                base = len(sentence_of_cue) * width
                sentence_of_cue.append(sentences[host])
                entry = None if step.rule else derivation.scenes[step.scene].words[step.word].sense.entry
                fixed.extend(passage.apply(vector) if entry is None else [0.0] * width)
                if entry is None:
                    continue
                number = numbers.setdefault((entry.term, entry.pos, entry.file), len(numbers))
                if number == len(self.entries):
                    self.entries.append(entry)
                entry_of_cue.append(number)
                for channel, targets in enumerate(passage.table or same):
                    for target, weight in targets:
                        rows.append(base + target)
                        columns.append(number * width + channel)
                        weights.append(weight * passage.factor)
        cues = len(sentence_of_cue)
        self.counts = np.bincount(entry_of_cue, minlength=len(self.entries))
        self._to_cues = sparse.csr_array((weights, (rows, columns)), shape=(cues * width, len(self.entries) * width))
        self._fixed = np.array(fixed).reshape(cues, width)
        self._to_sentences = sparse.csr_array(
            (np.ones(cues), (sentence_of_cue, np.arange(cues))), shape=(len(text_of_sentence), cues)
        )
        self._text_of_sentence = np.array(text_of_sentence)
        self._texts, self._first_sentences = np.unique(self._text_of_sentence, return_index=True)

    def scores(self, values: Matrix) -> Matrix:
        """Each text's channels, given each entry's: cues add up in a sentence, and the strongest sentence counts."""
        self._cues = (self._to_cues @ values.ravel()).reshape(-1, self.width) + self._fixed
        self._sentences = -np.expm1(self._to_sentences @ np.log1p(-self._cues.clip(0, _CEILING)))
        self._scores = np.zeros((self.text_count, self.width))
        self._scores[self._texts] = np.maximum.reduceat(self._sentences, self._first_sentences)
        return self._scores

    def gradient(self, by_score: Matrix) -> Matrix:
        """A loss's gradient for the entries, given its gradient for the latest scores."""
        strongest = self._sentences == self._scores[self._text_of_sentence]
        by_sentence = by_score[self._text_of_sentence] * strongest * (1 - self._sentences)
        by_cue = (self._to_sentences.T @ by_sentence) / (1 - self._cues.clip(0, _CEILING))
        by_cue *= (self._cues >= 0) & (self._cues < _CEILING)
        by_value: Matrix = (self._to_cues.T @ by_cue.ravel()).reshape(-1, self.width)
        return by_value
