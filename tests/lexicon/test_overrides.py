import pytest

from affect_rules import Analyzer, load_profile
from affect_rules.authoring.lookup import lookup

FILES = {
    "profile.yaml": b"{lexicons: base.yaml, clause: {id: up, match: head -any-> dep, result: 'max(head, dep)'}}",
    "base.yaml": b"""
words: i am it so me on sighted
classes: {me: {entries: {any: me}}, process: {entries: {any: job}}}
entries:
- {value: fear 0.6, verb: [worry, worry <me>, scare, worry * sick], adj: scared}
- {value: none, verb: kill * <process>}
""",
}


@pytest.fixture
def over(analyzer):
    def build(lexicon):
        stored = {**FILES, "mine.yaml": lexicon.encode()}
        return Analyzer(load_profile("profile.yaml", (), "mine.yaml", stored), backend=analyzer.backend)

    return build


@pytest.mark.parametrize(
    ("lexicon", "text", "emotion"),
    [
        ("silence: worry", "It worries me.", "neutral"),
        ("entries: {value: joy 0.5, verb: worry}", "It worries me.", "joy"),
        ("entries: {value: joy 0.5, noun: worry}", "It worries me.", "fear"),
        ("silence: worry", "It worries me sick.", "fear"),
        ("entries: {value: anger 0.5, verb: kill}", "We killed the job.", "neutral"),
    ],
)
def test_an_override_covers_the_word_with_slots_but_no_longer_or_literal_phrase(over, lexicon, text, emotion):
    assert over(lexicon).analyze(text).emotion == emotion


def test_a_new_verb_does_not_take_the_participle_of_a_word_that_looks_like_it(over):
    analyzer = over("entries: {value: sadness 0.5, verb: scar}")
    assert [each.emotion for each in analyzer.pipe(["I am so scared.", "I am so scarred."])] == ["fear", "sadness"]
    assert {entry.term for entry in lookup("scared", analyzer.profile).entries} == {"scared", "scare"}


def test_a_form_of_a_new_word_stays_whole_in_a_hashtag(analyzer):
    stored = {"mine.csv": b"term,pos,joy\nonsight,verb,0.7\n"}
    own = Analyzer(load_profile("default", (), "mine.csv", stored), backend=analyzer.backend)
    assert own.analyze("I #onsighted the route").emotion == "joy"
