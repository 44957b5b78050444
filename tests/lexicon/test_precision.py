"""Terms fire on their own sense, and leave negators, modals and pronouns to the rules."""

import pytest


def terms(result):
    return [step.operation for step in result.trace if step.rule == "lexicon"]


@pytest.mark.parametrize(
    "text",
    [
        "The road has been closed.",
        "It is Tuesday, isn't it?",
        "We sat in the kitchen.",
        "It is meant to be blue.",
        "Tell me what it means to you.",
        "That plank is too long for the shelf.",
        "He did not get it from the shop.",
        "I turned it back on.",
        "They dug a hole.",
        "I read it two times.",
        "Put the chairs back out.",
    ],
)
def test_plain_syntax_is_no_term(analyzer, text):
    result = analyzer.analyze(text)
    assert result.emotion == "neutral"
    assert not [term for term in terms(result) if " " in term]


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("She longed for home.", "sadness"),
        ("He was mean to me.", "anger"),
        ("He turned his back on me.", "sadness"),
        ("It creeps me out.", "fear"),
        ("I feel so bad for her.", "sadness"),
        ("I feel bad for lying to her.", "guilt"),
        ("I feel terrible for shouting.", "guilt"),
        ("I can't bear him.", "anger"),
        ("Disgust.", "disgust"),
        ("We lost.", "sadness"),
        ("I failed.", "sadness"),
    ],
)
def test_the_emotional_sense_is_kept(analyzer, text, emotion):
    assert analyzer.analyze(text).emotion == emotion


@pytest.mark.parametrize(
    ("text", "verb"),
    [("He might die.", "die"), ("I nearly drowned.", "drown"), ("I was attacked.", "attack")],
)
def test_auxiliaries_and_adverbs_stay_outside_the_term(analyzer, text, verb):
    result = analyzer.analyze(text)
    assert terms(result) == [verb]
    assert result.emotion == "fear"


def test_a_degree_word_inside_a_term_still_scales_it(analyzer):
    weak, plain, strong = (
        analyzer.analyze(f"I feel {degree}stupid.").scores["shame"] for degree in ("slightly ", "", "extremely ")
    )
    assert 0 < weak < plain < strong


def test_a_pronoun_inside_a_term_is_still_the_experiencer(analyzer):
    result = analyzer.analyze("The noise bugs me.")
    assert result.text[slice(*result.mentions[0].experiencer)] == "me"
