import pytest

from affect_rules import InputError


@pytest.mark.parametrize(
    ("text", "model", "label"),
    [
        ("I am guilty.", "ekman", "sadness"),
        ("I am curious.", "ekman", "neutral"),
        ("I am very curious and angry.", "Ekman", "anger"),
        ("I am curious.", "plutchik", "anticipation"),
        ("I adore you.", "shaver", "love"),
        ("I adore you.", "ekman", "joy"),
        ("I am happy.", "shaver", "joy"),
        ("A sturdy case.", "polarity", "positive"),
        ("I am angry.", "polarity", "negative"),
        ("", "polarity", "neutral"),
    ],
)
def test_a_view_labels_the_result_in_its_own_terms(analyze, text, model, label):
    assert analyze(text).view(model).label == label


def test_weak_evidence_scores_and_gives_no_label(analyze):
    view = analyze("It is night.").view("ekman")
    assert (view.label, view.scores["fear"]) == ("neutral", 0.1)


@pytest.mark.parametrize(("model", "size"), [("ekman", 6), ("plutchik", 8), ("shaver", 6)])
def test_a_view_always_has_all_its_categories(analyze, model, size):
    assert list(analyze("").view(model).scores.values()) == [0] * size


def test_dimensions_are_measured_and_not_labelled(analyze):
    angry, guilty = (analyze(text).view("valence-arousal") for text in ("I am angry.", "I am guilty."))
    assert (angry.label, angry.scores["valence"]) == (None, -0.6)
    assert angry.scores["arousal"] > guilty.scores["arousal"] > 0


def test_an_unknown_view_suggests_the_nearest(analyze):
    with pytest.raises(InputError, match="did you mean `plutchik`"):
        analyze("").view("plutchick")
