from pathlib import Path

import pytest

from affect_rules import Analyzer, load_profile

# Sentences in many languages, written by a model for this test.
FOREIGN = Path(__file__).with_name("foreign.txt").read_text(encoding="utf-8").splitlines()


def test_nine_foreign_sentences_in_ten_are_flagged(analyzer):
    missed = [result.text for result in analyzer.pipe(FOREIGN) if result.status != "not_english"]
    assert len(missed) <= len(FOREIGN) / 10, missed


def test_a_foreign_text_gets_no_false_hit(analyzer):
    result = analyzer.analyze("Le pain de ce matin était vraiment trop dur pour mes dents.")
    assert (result.status, result.emotion, result.trace, result.error) == ("not_english", "neutral", (), None)


@pytest.mark.parametrize(
    "text",
    [
        *("😂😂😂", "(ノಠ益ಠ)ノ", "¯\\_(ツ)_/¯", "12345 + 678", "https://example.com/hola-que-tal", "@juan @maria"),
        *("for (i = 0; i < n; i++) { buf[i] = xs.pop(); }", "SELECT usr_id, cnt FROM tbl_usr WHERE cnt > 0"),
        *("Giuseppe Verdi", "José María Aznar, François Hollande, Björn Ulvaeus", "Nguyen Van Thanh"),
        *(
            "bruh thats sus af ngl",
            "yeet",
            "fr fr no cap",
            "omg sameee bestie",
            "aight imma dip",
            "I'll disinherit him",
        ),
        *("That déjà vu at the café was creepy", "She said 谢谢 and I was so happy", "I love crème brûlée", "θ = π/2"),
    ],
)
def test_symbols_code_names_slang_and_loanwords_are_not_flagged(analyzer, text):
    assert analyzer.analyze(text).status == "ok"


def test_a_long_text_is_judged_as_a_whole(analyzer):
    english, spanish = "We went to the market and came home late. ", "Fuimos al mercado y volvimos muy tarde a casa. "
    assert analyzer.analyze(spanish * 20 + english * 200).status == "ok"
    assert analyzer.analyze(english * 20 + spanish * 200).status == "not_english"


@pytest.mark.parametrize("words", [b"", b"words: the a of"])
def test_a_profile_that_lists_few_words_flags_only_what_is_beyond_doubt(analyzer, words):
    stored = {"own.yaml": b"lexicons: words.yaml", "words.yaml": words}
    own = Analyzer(load_profile("own.yaml", stored=stored), backend=analyzer.backend)
    english = ["I am angry.", "I AM ANGRY", "He isn't angry.", "Covetous lot.", "a covetous angry mob ran amok"]
    foreign = ["Я очень зол", "Fuimos al mercado con los niños y volvimos muy tarde a casa porque no había tren."]
    assert {result.status for result in own.pipe(english)} == {"ok"}
    assert {result.status for result in own.pipe(foreign)} == {"not_english"}
