"""Everyday situations are read by who does what, and their words stay quiet in plain uses."""

import pytest


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("I snapped at my daughter.", "guilt"),
        ("She snapped at me.", "anger"),
        ("I lost my sister's scarf.", "guilt"),
        ("I was caught shoplifting.", "shame"),
        ("My skirt ripped.", "shame"),
        ("I burped.", "shame"),
        ("There was a slug in the salad.", "disgust"),
        ("A stranger followed me.", "fear"),
        ("We had to put the dog to sleep.", "sadness"),
        ("I was admitted to the university.", "joy"),
        ("They did it without me knowing.", "surprise"),
    ],
)
def test_a_situation_gives_its_emotion(analyzer, text, emotion):
    assert analyzer.analyze(text).emotion == emotion


@pytest.mark.parametrize(
    "text", ["A plane passed over the town.", "Follow me, please.", "I took the last train.", "The fly flew down."]
)
def test_a_plain_use_is_neutral(analyzer, text):
    assert analyzer.analyze(text).emotion == "neutral"


def test_admission_to_hospital_is_no_success(analyzer):
    assert analyzer.analyze("He was admitted to the clinic.").scores["joy"] < 0.1
