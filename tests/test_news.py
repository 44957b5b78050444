"""The reader's emotion at a headline."""

import pytest

from affect_rules import Analyzer


@pytest.fixture(scope="module")
def news(analyzer):
    return Analyzer("news", backend=analyzer.backend).analyze


@pytest.fixture(scope="module")
def pinned(tmp_path_factory, analyzer):
    """With nouns that have a valence and a class, and no emotion."""
    lexicon = tmp_path_factory.mktemp("news") / "pinned.yaml"
    lexicon.write_text(
        """
        entries:
        - {value: valence -0.5, is: [illness], any: [gout]}
        - {value: valence -0.5, is: [weapon], any: [crossbow]}
        - {value: valence -0.5, is: [wrongdoing], any: [usury]}
        """,
        encoding="utf-8",
    )
    return Analyzer("news", lexicons=[lexicon], backend=analyzer.backend).analyze


@pytest.mark.parametrize(
    "headline",
    ["Bombers kill shoppers", "Village mourns drowned fishermen", "Senator denounces bribes", "Hope grows for peace"],
)
def test_title_case_changes_nothing(news, headline):
    plain, titled = news(headline), news(headline.title())
    assert plain.emotion != "neutral"
    assert titled.scores == pytest.approx(plain.scores)


@pytest.mark.parametrize(
    "headline",
    [
        "Bob Hope Sits on Panel",
        "Hope Okonkwo Takes Seat on Council",
        "Moon Says Panel Sits on Tuesday",
        "Panel hears Mr. Moon on Tuesday",
        "Council hears Grace and Joy",
    ],
)
def test_a_name_carries_nothing(news, headline):
    assert news(headline).scores == news("The panel sits on Tuesday").scores


def test_the_same_word_counts_where_it_is_no_name(news):
    assert news("New Hope for Farmers").emotion == "joy"
    assert news("Rover Lands on the Moon").scores["surprise"] > news("The panel sits").scores["surprise"]


@pytest.mark.parametrize(
    ("headline", "raised"),
    [
        ("The gout", {"fear", "sadness"}),
        ("The crossbow", {"fear", "sadness", "anger"}),
        ("The usury", {"fear", "sadness", "anger", "disgust"}),
    ],
)
def test_a_class_of_nouns_raises_its_emotions(pinned, headline, raised):
    assert {emotion for emotion, score in pinned(headline).scores.items() if score > 0.1} == raised


def test_the_head_word_counts_most(news):
    assert news("A flood after a wedding").valence < news("A wedding after a flood").valence


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("The plan reduces poverty", "The plan increases poverty"),
        ("The plan boosts profits", "The plan cuts profits"),
        ("Inflation falls sharply", "Inflation rises sharply"),
        ("Profits rise sharply", "Profits fall sharply"),
        ("Police foil bomb plot", "Police fear bomb plot"),
        ("Leaders end the war", "Leaders fail to end the war"),
        ("Lost hikers found alive", "Lost hikers found dead"),
    ],
)
def test_more_good_or_less_bad_is_good_news_and_the_reverse_is_bad(news, good, bad):
    assert news(good).valence > 0 > news(bad).valence


@pytest.mark.parametrize("uncertain", ["The panel will not sit", "The panel may sit", "The panel will sit?"])
def test_negation_modals_and_questions_raise_surprise(news, uncertain):
    assert news(uncertain).scores["surprise"] > news("The panel will sit").scores["surprise"]


def test_an_oddity_surprises_more_than_routine_harm(news):
    assert news("Bizarre creature baffles town").scores["surprise"] > 2 * news("Storm hurts two").scores["surprise"]


def test_a_blow_in_sport_is_a_figure_of_speech(news):
    assert news("Leeds destroy York in cup match").scores["fear"] < news("Rebels destroy York").scores["fear"] / 2


@pytest.mark.parametrize(
    "headline",
    ["Council Sets Date for Budget Meeting", "Firm names finance director", "Minister to visit Canada in May"],
)
def test_a_headline_with_no_emotional_content_is_neutral(news, headline):
    assert news(headline).emotion == "neutral"
