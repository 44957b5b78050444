"""The proposed words only fill gaps in the written lexicon."""

import pytest

from affect_rules import load_profile


def test_no_proposed_word_has_a_value_in_another_folder():
    entries = load_profile().lexicon.entries
    proposed = [term for term, found in entries.items() if any("/proposed/" in entry.file for entry in found)]
    written = ("/world/", "/events/", "/opinions/", "/feelings/", "/symbols/")
    assert proposed
    assert not [term for term in proposed for entry in entries[term] if any(name in entry.file for name in written)]


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("He spoke to us condescendingly.", "anger"),
        ("The filthiness of that kitchen.", "disgust"),
        ("The ladder leaned precariously.", "fear"),
        ("She answered dispiritedly.", "sadness"),
        ("They sang exuberantly.", "joy"),
    ],
)
def test_derived_words_carry_their_emotion(analyzer, text, emotion):
    assert analyzer.analyze(text).emotion == emotion
