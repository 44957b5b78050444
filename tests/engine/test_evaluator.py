import pytest


def fired(result):
    return [step.rule for step in result.trace if step.rule not in ("lexicon", "verdict") and step.stage != "role"]


def cues(result):
    return [step.operation for step in result.trace if step.rule == "lexicon"]


def test_the_stages_run_in_order_and_each_step_starts_where_the_last_ended(small, parsed):
    result = small.analyze(parsed("not|advmod|3 very|advmod|3 HAPPY|root|0 !|punct|3"))
    assert fired(result) == ["shout", "degree-before", "negation", "exclaimed"]
    assert result.scores["sadness"] == pytest.approx(0.5 * 1.1 * 1.2 * 0.8 * 1.5, abs=1e-4)
    assert [step.before for step in result.trace[1:]] == [step.after for step in result.trace[:-1]]


def test_a_blocked_rule_is_recorded_and_changes_nothing(small, parsed):
    result = small.analyze(parsed("not|advmod|3 only|advmod|3 happy|root|0"))
    assert [(step.rule, step.blocked_by) for step in result.trace if step.blocked_by] == [("negation", "not-only")]
    assert (result.emotion, result.intensity) == ("joy", 0.5)


def test_the_earlier_rule_has_the_narrower_scope_and_uses_up_its_dependent(small, parsed):
    result = small.analyze(parsed("not|advmod|2 happy|root|0 but|cc|4 good|conj|2"))
    assert fired(result) == ["negation", "but"]
    assert (result.scores["sadness"], result.scores["joy"]) == (0.2, 0.5)


def test_the_nearest_dependent_comes_first(small, parsed):
    result = small.analyze(parsed("sad|dep|3 and|dep|3 it|root|0 happy|dep|3"))
    assert [step.dep_word for step in result.trace if step.rule == "pass-up"] == [3, 0]


def test_weak_cues_add_up_without_passing_one(small, parsed):
    assert small.analyze(parsed("happy|root|0 good|dep|1")).intensity == 0.75
    assert small.analyze(parsed("happy|root|0" + " good|dep|1" * 60)).intensity == 1


def test_nothing_passes_up_without_a_rule(with_rules, parsed, tmp_path):
    assert with_rules("disable: [pass-up]", tmp_path).analyze(parsed("it|root|0 happy|dep|1")).emotion == "neutral"


def test_a_constant_gives_a_value_to_a_word_with_none(small, parsed):
    result = small.analyze(parsed("said|root|0 never|aux|3 win|ccomp|1"))
    assert (result.emotion, result.intensity, result.valence) == ("sadness", 0.35, -0.2)


def test_each_emotion_has_its_own_threshold_and_weak_evidence_still_shows(small, parsed):
    result = small.analyze(parsed("a|dep|2 bit|dep|3 fear|root|0|VERB"))
    assert (result.emotion, result.emotions, result.scores["fear"]) == ("neutral", (), 0.3)


def test_an_entry_respects_its_part_of_speech_and_matches_by_lemma(small, parsed):
    assert cues(small.analyze(parsed("feared|root|0|VERB|fear"))) == ["fear"]
    assert cues(small.analyze(parsed("fear|root|0|NOUN"))) == []


def test_word_order_finds_a_chain_that_the_parser_hung_elsewhere(small, parsed):
    result = small.analyze(parsed("so|nsubj|4 very|dep|1 happy|dep|4 is|root|0"))
    assert result.intensity == pytest.approx(0.5 * 1.2 * 1.2)


def test_a_word_that_word_order_used_is_not_used_again_by_the_tree(small, parsed):
    assert fired(small.analyze(parsed("very|advmod|2 happy|root|0"))) == ["degree-before"]


def test_word_order_stops_at_the_first_word_that_does_not_match(small, parsed):
    assert fired(small.analyze(parsed("very|dep|3 much|dep|3 happy|root|0"))) == []


def test_a_search_of_values_sees_them_as_they_are_at_each_try(with_rules, parsed, tmp_path):
    rule = "word: [{id: alone, match: 'head[lemma=it, not some[emotion=fear]]', result: '{fear 0.9}'}]"
    assert fired(with_rules(rule, tmp_path).analyze(parsed("it|root|0 it|dep|1"))) == ["alone"]


@pytest.mark.parametrize(
    ("sentence", "terms"),
    [
        ("over|case|3 the|det|3 moon|root|0", ["over the moon"]),
        ("the|det|2 moon|root|0", ["moon"]),
        ("fed|root|0 up|dep|1 with|case|4 it|obl|1", ["fed up with"]),
        ("made|root|0|VERB|make her|nmod:poss|3 day|obj|1", ["make <person> day"]),
        ("made|root|0|VERB|make the|det|3 day|obj|1", []),
        ("cheer|root|0 the|det|3 man|obj|1 up|dep|1", ["cheer * up"]),
        ("cheer|root|0 up|dep|1", ["cheer * up"]),
        ("cheer|root|0 and|cc|3|CCONJ stand|conj|1|VERB up|dep|3", []),
        ("cheer|root|0 a|dep|1 b|dep|1 c|dep|1 d|dep|1 up|dep|1", []),
    ],
)
def test_the_longest_term_wins_with_its_slots_and_gaps(small, parsed, sentence, terms):
    assert cues(small.analyze(parsed(sentence))) == terms


def test_a_hyphen_may_join_the_words_of_a_term(small):
    assert cues(small.analyze("a fed-up man")) == ["fed up"]


def test_a_dependent_of_any_word_of_a_term_acts_on_the_whole(small, parsed):
    assert small.analyze(parsed("not|advmod|2 over|dep|4 the|det|4 moon|root|0")).emotion == "sadness"


def test_a_symbol_speaks_for_the_sentence_that_it_follows(small, parsed):
    result = small.analyze(parsed("fine|root|0 :(|punct|1", "happy|root|0"))
    assert [sentence.emotion for sentence in result.sentences] == ["sadness", "joy"]
    assert cues(result) == [":(", "happy"]
    assert result.emotions == ("joy", "sadness")


def test_symbols_alone_make_a_sentence(small):
    result = small.analyze(" :) 😂")
    assert (result.emotion, result.intensity, [each.span for each in result.sentences]) == ("joy", 0.64, [(0, 5)])


@pytest.mark.parametrize("variant", ["hapy", "haaappy", "h*ppy"])
def test_parsed_text_is_mended_too(small, parsed, variant):
    assert cues(small.analyze(parsed(f"{variant}|root|0"))) == ["happy"]


def test_an_unknown_relation_counts_as_its_base(small, parsed):
    assert small.analyze(parsed("not|advmod:neg|2 happy|root|0")).emotion == "sadness"


@pytest.mark.parametrize("shape", ["deep", "wide"])
def test_a_huge_tree_needs_no_recursion(small, parsed, shape):
    words = (f"happy|xcomp|{head if shape == 'deep' else 1}" for head in range(1, 3000))
    result = small.analyze(parsed("happy|root|0 " + " ".join(words)))
    assert len(result.to_dict()["mentions"]) == len(result.evidence) == 3000


@pytest.mark.parametrize(
    ("sentence", "fires"),
    [
        ("x|root|0 ,|punct|1|PUNCT y|obj|1", True),
        ("y|obj|3 and|cc|3|CCONJ x|root|0", True),
        ("x|root|0 z|dep|1|NOUN y|obj|1 ,|punct|1|PUNCT", False),
        (",|punct|2|PUNCT y|root|0", False),  # the root has no head
        ("x|root|0|PUNCT y|obj|1|PUNCT", False),  # neither end stands between
    ],
)
def test_across_looks_between_a_word_and_its_head(with_rules, parsed, tmp_path, sentence, fires):
    rule = "word: [{id: loose, match: 'head[form=y, across=PUNCT|CCONJ]', result: '{fear 0.5}'}]"
    assert (with_rules(rule, tmp_path).analyze(parsed(sentence)).scores["fear"] == 0.5) is fires
