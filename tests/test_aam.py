"""The Affect Analysis Model's rules, each against a calculation by hand over a small lexicon."""

import pytest

from affect_rules import Analyzer

LEXICON = """
entries:
- {value: "joy 0.5, valence 0.5", any: [happy, happily]}
- {value: "joy 0.4, valence 0.4", any: [cheerful]}
- {value: "joy 0.6, interest 0.2, valence 0.6", any: [love]}
- {value: "joy 0.3, interest 0.4, valence 0.3", is: [novelty], any: [puzzle]}
- {value: "interest 0.4", is: [sign], any: [look]}
- {value: "sadness 0.5, valence -0.5", any: [sad, sadly]}
- {value: "sadness 0.4, fear 0.3, valence -0.4", any: [cry]}
- {value: "fear 0.6, sadness 0.2, valence -0.6", any: [scary, afraid, fear]}
- {value: "anger 0.7, valence -0.7", any: [hate, angry]}
- {value: "fear 0.2, valence -0.2", any: [tunnel]}
- {value: "fear 0.4, valence -0.2", is: [association], any: [cellar]}
- {value: none, any: [friend, film, man, music, speak, see, stay, say, climb, think, believe, know, doubt, sure]}
- {factor: 0.5, is: [degree], any: [slightly]}
- {value: "joy 0.4, valence 0.4", is: [emoticon], any: [":)"]}
- {value: "joy 0.8, valence 0.8", is: [emoticon], any: [":D"]}
- {value: "sadness 0.6, valence -0.6", is: [emoticon], any: [":("]}
- {value: "joy 0.7, valence 0.7", is: [abbreviation], any: [lol]}
"""

CALCULATIONS = {
    "a symbol decides its sentence, whatever the tense and person": [
        ("I am angry :)", {"joy": 0.4}),
        ("She will be angry :(", {"sadness": 0.6}),
        ("I am sad lol", {"joy": 0.7}),
    ],
    "of symbols with one emotion, the strongest": [
        ("I am here :D :)", {"joy": 0.8}),
        ("I am here :) :D", {"joy": 0.8}),
    ],
    "of symbols with different emotions, the last": [
        ("I am here :D :(", {"sadness": 0.6}),
        ("I am here :( :)", {"joy": 0.4}),
        ("I am here :) :D :(", {"sadness": 0.6}),
    ],
    "other abbreviations are expanded": [("im sad", {"sadness": 0.5})],
    "weak words and associations count for nothing": [("I see the tunnel.", {}), ("I see the cellar.", {})],
    "degrees of comparison": [
        ("I am happier.", {"joy": 0.5 * 1.2}),
        ("I am the happiest.", {"joy": 0.5 * 1.4}),
        ("I am more cheerful.", {"joy": 0.4 * 1.2}),
        ("I am the most cheerful.", {"joy": 0.4 * 1.4}),
    ],
    "an adverb of degree scales its adjective": [
        ("I am very happy.", {"joy": 0.5 * 1.4}),
        ("I am slightly sad.", {"sadness": 0.5 * 0.5}),
    ],
    "a noun phrase takes the maximum": [("I see a happy puzzle.", {"joy": max(0.5, 0.3), "interest": 0.4})],
    "a verb with an adverb takes the maximum": [("I cry sadly.", {"sadness": max(0.4, 0.5), "fear": 0.3})],
    "a verb outweighs an object of opposite valence": [
        ("I love scary films.", {"joy": 0.6, "interest": 0.2}),
        ("I hate cheerful music.", {"anger": 0.7}),
    ],
    "a verb with another object takes the maximum": [
        ("I love puzzles.", {"joy": max(0.6, 0.3), "interest": max(0.2, 0.4)}),
    ],
    "a verb with an adjective takes the adjective": [("I look sad.", {"sadness": 0.5})],
    "negation gives zero and does not flip": [
        ("I am not happy.", {}),
        ("I never cry.", {}),
        ("I do not see a scary film.", {}),
        ("The angry man does not love me.", {"anger": 0.7}),
    ],
    "four prepositions neutralise": [
        ("I climb without fear.", {}),
        ("I see everyone except the angry man.", {}),
        ("I speak against the angry man.", {}),
        ("I am happy despite my fear.", {"joy": 0.5}),
    ],
    "modals neutralise": [(f"I {modal} be sad.", {}) for modal in ("may", "might", "can", "could", "must", "would")],
    "words of thinking neutralise": [
        (f"I {words} that I am sad.", {}) for words in ("think", "believe", "know", "doubt", "am sure")
    ],
    "conditions and concessions neutralise their own clause": [
        ("I am happy if she is angry.", {"joy": 0.5}),
        ("Although I am sad, I love music.", {"joy": 0.6, "interest": 0.2}),
    ],
    "verb and object outweigh a subject of opposite valence": [
        ("The angry man loves me.", {"joy": 0.6, "interest": 0.2}),
        ("The happy man hates me.", {"anger": 0.7}),
    ],
    "another subject takes the maximum": [("The sad man hates me.", {"anger": 0.7, "sadness": 0.5})],
    "tense in the first person": [
        ("I am sad.", {"sadness": 0.5 * 1}),
        ("I was sad.", {"sadness": 0.5 * 0.8}),
        ("I hated it.", {"anger": 0.7 * 0.8}),
        ("I will be sad.", {"sadness": 0.5 * 0.4}),
        ("I am going to be sad.", {"sadness": 0.5 * 0.4}),
        ("My friend is sad.", {"sadness": 0.5 * 1}),
    ],
    "tense in another person": [
        ("She is sad.", {"sadness": 0.5 * 0.8}),
        ("She was sad.", {"sadness": 0.5 * 0.4}),
        ("She will be sad.", {}),
    ],
    "joined clauses take the maximum, each after its own factor": [
        ("I am happy and she was angry.", {"joy": 0.5 * 1, "anger": 0.7 * 0.4}),
        ("She is sad, I was angry.", {"sadness": 0.5 * 0.8, "anger": 0.7 * 0.8}),
        ("I am sad, so I cry.", {"sadness": max(0.5, 0.4), "fear": 0.3}),
    ],
    "after but, the later clause": [
        ("I am angry, but she is happy.", {"joy": 0.5 * 0.8}),
        ("I am angry, but I stay.", {}),
        ("I am angry but happy.", {"joy": 0.5}),
    ],
    "a complement clause acts as the object": [
        ("I said that she is sad.", {"sadness": 0.5 * 0.8}),
        ("I hate that she is happy.", {"anger": 0.7}),
    ],
    "a relative clause merges into its phrase": [
        ("I see a sad man who is angry.", {"sadness": 0.5, "anger": 0.7}),
        ("I love a man who is angry.", {"joy": 0.6, "interest": 0.2}),
    ],
    "the factors multiply": [("She was very sad.", {"sadness": 0.5 * 1.4 * 0.4})],
}


@pytest.fixture(scope="module")
def aam(tmp_path_factory, analyzer):
    lexicon = tmp_path_factory.mktemp("aam") / "pinned.yaml"
    lexicon.write_text(LEXICON, encoding="utf-8")
    return Analyzer("aam", lexicons=[lexicon], backend=analyzer.backend)


@pytest.mark.parametrize(
    ("text", "expected"),
    [pytest.param(*case, id=f"{rule}: {case[0]}") for rule, cases in CALCULATIONS.items() for case in cases],
)
def test_scores_are_those_calculated_by_hand(aam, text, expected):
    scores = {emotion: score for emotion, score in aam.analyze(text).scores.items() if score}
    assert scores == pytest.approx(expected)


def test_a_feeling_that_the_factors_leave_small_is_still_the_verdict(aam):
    assert aam.analyze("She was sad.").emotion == "sadness"


@pytest.mark.parametrize(
    ("text", "function"),
    [
        ("Hello there.", "greeting"),
        ("Thank you.", "thanks"),
        ("Where is it?", "question"),
        ("Congratulations!", "congratulation"),
        ("Goodbye.", "farewell"),
    ],
)
def test_the_five_communicative_functions_are_reported(aam, text, function):
    assert function in aam.analyze(text).functions
