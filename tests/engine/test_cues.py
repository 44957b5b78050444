import pytest


@pytest.fixture
def clean(small):
    def pieces(text):
        return " | ".join(piece for _, piece in small.engine.cleaner.clean(text).pieces)

    return pieces


@pytest.fixture
def symbols(small):
    return lambda text: [(each.term, text[slice(*each.span)]) for each in small.engine.cleaner.clean(text).symbols]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("I don’t know", "I don't know"),
        ("I dont know", "I don't know"),
        ("I do n't know , it 's odd .", "I don't know, it's odd."),
        ("I don&#39;t &amp;amp; won&rsquo;t", "I don't & won't"),
        ("`` fine '' and “fine”", '" fine " and "fine"'),
        ("idk, u r goin'", "I don't know, you are going"),
        ("r/cats and u/tom, R&B, u.s. or u-turn", "Person and Person, R&B, u.s. or u-turn"),
        ("sooo goooood", "so good"),
        ("happyy hahahahah", "happy haha"),
        ("I AM SO HAPPY", "I am so happy"),
        ("the US and NASA are HAPPY", "the US and NASA are happy"),
        ("Man Wins Big Prize in Oslo", "man wins big prize in Oslo"),
        ("I saw Happy Day in Good Hope", "I saw Happy Day in Good Hope"),
        ("d*** it, d@mned k*ll", "damn it, damned kill"),
        ("2*3 and a*b, wow!great", "2*3 and a*b, wow!great"),
        ("**so** _very_ ~~sad~~?", "so very sad?"),
        ("> quoted\n\n# Title", "quoted | Title"),
        ("<p>one</p><p>two <a href='x'>three</a></p>", "one | two three"),
        ("see [this one](https://example.com/a_b) or www.example.com/sad.", "see this one or."),
        ("run `kill -9` now", "run now"),
        ("@ann @bob I met @cat and [NAME]", "I met Person and Person"),
        ("I am #sohappy", "I am so happy"),
        ("I won #GoodDay #sad", "I won | good day | sad"),
        ("I don't #love", "I don't love"),
        ("a #godwins day", "a god wins day"),
        ("a #zorblat day", "a zorblat day"),
        ("what?!?! no!!!11 well.....", "what?! no! well..."),
        ("Lol, fine. Lol. Good lol, yes", "fine. Good, yes"),
        ("hap\u200bpy h\u0338a\u0338ppy 𝐡𝐚𝐩𝐩𝐲 cafe\u0301", "happy happy happy café"),
        ("one\0two \ud800 three\x1b\tfour", "one two three four"),
        ("A heading\nThe first line", "A heading | The first line"),
    ],
)
def test_the_parser_sees_what_was_meant(clean, typed, meant):
    assert clean(typed) == meant


def test_a_wrapped_line_does_not_end_its_sentence(clean):
    assert "|" not in clean("It was a long day at the office, and by the end I did not think\nI was happy")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("great:)", [(":)", ":)")]),
        ("love you<3", [("<3", "<3")]),
        ("&lt;3", [("<3", "&lt;3")]),
        ("yes :)))", [(":)", ":)))")]),
        ("(fine :))", [(":)", ":))")]),
        (":) :) :)", [(":)", ":) :) :)")]),
        ("ok👍🏽ok", [("👍", "👍🏽")]),
        ("🤦🏽‍♀️", [("🤦", "🤦🏽‍♀️")]),
        ("❤️‍🩹", [("❤‍🩹", "❤️‍🩹")]),
        ("LOOOL", [("lol", "LOOOL")]),
        ("sure /s", [("/s", "/s")]),
    ],
)
def test_symbols_are_found_with_their_spans(symbols, text, found):
    assert symbols(text) == found


@pytest.mark.parametrize(
    "text",
    [
        *("at 10:30", "a 2:3 ratio", "x[:3]", "a[i:]", "for(;;)", "(see:)", "if x<3", "p <3.5", "**Note:**"),
        *("5 km/s", "https://example.com/:D", "std::Date", "Re:Draft", "f(key=)", "C:\\", "my_lol_flag", "`:)`"),
    ],
)
def test_times_code_and_brackets_hold_no_symbols(symbols, text):
    assert symbols(text) == []


@pytest.mark.parametrize("variant", ["happy", "HAPPY", "haaappy", "hapy", "*happy*", "#happy", "<b>happy</b>", "h*ppy"])
def test_a_word_rule_sees_a_typed_variant_as_the_word(small, variant):
    result = small.analyze(text := f"damn {variant} today")
    assert "emphasis" in [step.rule for step in result.trace]
    assert result.emotions == ("joy",)
    assert text[slice(*result.mentions[0].cue)] in variant


def test_spans_point_into_the_original_after_every_rewrite(small):
    text = "@ann  idk…  <i>u</i> r &quot;SAAAD&quot; 😂 https://example.com\n\nand fed\u200b up"
    found = {text[slice(*step.span)] for step in small.analyze(text).trace if step.rule == "lexicon"}
    assert found == {"SAAAD", "😂", "fed\u200b up"}


def test_a_long_text_is_cut_between_sentences_and_keeps_its_offsets(small):
    text = "We met Mr. Day today and it was good. " * 300
    pieces = small.engine.cleaner.clean(text).pieces
    assert len(pieces) > 5
    assert all(piece.endswith("good.") and text.startswith(piece, offset) for offset, piece in pieces)


@pytest.mark.parametrize("unit", ["word ", "a", "a-", "([", "'s ", "n't ", "a&amp;", ". ", "#a", "a\u0301\u0323"])
def test_the_parser_never_gets_a_long_piece_or_a_long_unspaced_run(small, unit):
    pieces = [piece for _, piece in small.engine.cleaner.clean("a " + unit * 5000).pieces]
    assert max(map(len, pieces)) <= 2000
    assert max(len(run) for piece in pieces for run in piece.split()) <= 100
