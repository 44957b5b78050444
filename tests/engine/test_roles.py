import pytest


def roles(result):
    return [
        tuple(span and result.text[slice(*span)] for span in (each.cue, each.experiencer, each.cause, each.target))
        for each in result.mentions
    ]


def test_a_role_is_the_whole_phrase_without_loose_punctuation(small, parsed):
    sentence = "the|det|2 man|nsubj|3 sad|root|0 ,|punct|7 because|mark|7 it|nsubj|7 rained|advcl|3 .|punct|7"
    assert roles(small.analyze(parsed(sentence))) == [("sad", "the man", "because it rained", None)]


def test_bare_drops_the_preposition(small, parsed):
    assert roles(small.analyze(parsed("happy|root|0 for|case|3 you|obl|1"))) == [("happy", None, None, "you")]


def test_follow_moves_the_search_and_the_first_rule_to_fill_a_role_wins(small, parsed):
    assert roles(small.analyze(parsed("we|nsubj|2 seem|root|0 sad|xcomp|2")))[0][1] == "we"
    assert roles(small.analyze(parsed("we|nsubj|2 see|root|0 you|nsubj|4 sad|xcomp|2")))[0][1] == "you"


def test_from_speaks_of_the_cue_wherever_the_search_is(small, parsed):
    feeling = small.analyze(parsed("seem|root|0 sad|xcomp|1 because|mark|4 so|advcl|1"))
    other = small.analyze(parsed("never|aux|2 win|root|0 because|mark|4 so|advcl|2"))
    assert [roles(feeling)[0][2], roles(other)[0][2]] == ["because so", None]


def test_a_mention_has_the_emotion_that_the_rules_left_and_a_kind_only_if_unchanged(small, parsed):
    result = small.analyze(parsed("not|advmod|2 happy|root|0", "good|root|0"))
    assert [each[:3] for each in result.mentions] == [("sadness", None, 0.4), ("joy", "mood", 0.5)]


def test_evidence_says_what_each_cue_is_worth_in_the_end(small, parsed):
    result = small.analyze(parsed("sad|root|0 but|cc|3 happy|conj|1"))
    worths = [(result.trace[each.step].operation, dict(each.scores)) for each in result.evidence]
    assert worths == [("happy", {"joy": 0.5, "positive": 0.5}), ("sad", {"sadness": 0.2, "negative": 0.2})]


def test_functions_are_marked_once(small, parsed):
    assert small.analyze(parsed("why|root|0 ?|punct|1", "how|root|0 ?|punct|1")).functions == ("question",)
    assert small.analyze(parsed("why|root|0 .|punct|1")).functions == ()


@pytest.mark.parametrize("text", ["The noise drives me insane.", "I feel awful.", "I want to know."])
def test_no_role_is_only_a_word_of_its_own_cue(analyzer, text):
    mention, *_ = analyzer.analyze(text).mentions
    start, end = mention.cue
    assert not any(start <= role[0] and role[1] <= end for role in (mention.cause, mention.target) if role)
