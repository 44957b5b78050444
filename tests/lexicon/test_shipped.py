"""What must be true of the shipped lexicons as a whole."""

from collections import Counter

import pytest

from affect_rules import load_profile
from affect_rules.affect import EMOTIONS


def classes_of(entry, lexicon):
    return {above for name in entry.classes for above in lexicon.ancestry[name]}


@pytest.fixture(scope="module")
def entries(analyzer):
    return [entry for same in analyzer.profile.lexicon.entries.values() for entry in same]


@pytest.mark.parametrize("profile", ["default", "aam", "news"])
def test_identity_terms_pronouns_and_negators_carry_no_feeling(profile):
    lexicon = load_profile(profile).lexicon
    plain = {"identity", "speaker", "reflexive", "negator", "conditional", "concessive"}
    valued = [
        term
        for term, same in lexicon.entries.items()
        if any(entry.pos == "any" and plain & classes_of(entry, lexicon) for entry in same)
        and any(entry.amounts and any(entry.amounts.values()) for entry in same)
    ]
    assert valued == []


def test_a_term_has_one_written_value(entries):
    written = Counter((e.term, e.pos) for e in entries if e.amounts is not None and "/fitted/" not in e.file)
    assert [term for term, count in written.items() if count > 1] == []


def test_every_fitted_value_has_a_written_one_with_the_same_main_emotion(entries):
    def strongest(entry):
        top = max(entry.amounts.get(emotion, 0) for emotion in EMOTIONS)
        return {emotion for emotion in EMOTIONS if entry.amounts.get(emotion, 0) == top}

    written = {(e.term, e.pos): e for e in entries if e.amounts is not None and "/fitted/" not in e.file}
    fitted = [entry for entry in entries if "/fitted/" in entry.file]
    assert len(fitted) > 1000
    assert [e.term for e in fitted if (e.term, e.pos) not in written] == []
    assert [e.term for e in fitted if not strongest(e) & strongest(written[e.term, e.pos])] == []


def test_each_emotion_leads_hundreds_of_entries(entries):
    leads = Counter(max(EMOTIONS, key=lambda emotion: e.amounts.get(emotion, 0)) for e in entries if e.amounts)
    assert min(leads[emotion] for emotion in EMOTIONS) > 500
