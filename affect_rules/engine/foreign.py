"""Whether a text is clearly not English. A doubtful one is analyzed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import filterfalse

import regex

from affect_rules.lexicon.entries import Lexicon

_SAMPLE = 5_000  # characters of a long text
_SQUEEZED = 1_500  # in more characters than this, the detector may skip a stretch that repeats itself
# Shares of known words.
_PLAINLY = 0.75  # by a rough count, which misses some; such a text is English, with no more asked
_MOSTLY = 0.85  # with less than this, the detector is asked
_HARDLY = 0.4  # with less than this, its best guess is enough
_FEWEST_FOR_A_GUESS = 3  # words
# With a shorter list of words, an unknown word tells nothing. The detector then judges alone, and it errs on few words.
_USEFUL_LIST, _FEWEST_FOR_THE_DETECTOR = 2_000, 12
_PERCENT, _PERCENT_FOR_A_GUESS = 65, 40  # of the text, that the detector must find foreign

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*+(?:['-]\p{L}++)*+")
_OTHER_SCRIPT = regex.compile(r"(?V1)[\p{L}--\p{Latin}--\p{Common}][[\p{L}\p{M}]--\p{Latin}]++")
_CODE = re.compile(r"[_=<>{}\\]|::|\w[(\[]|\w\.\w|\d")


def is_foreign(pieces: Sequence[tuple[int, str]], lexicon: Lexicon) -> bool:
    """`pieces` are of clean text, which has no links, handles or symbols, and has its chat spellings mended."""
    text = pieces[0][1] if len(pieces) == 1 else _sample(pieces)
    chunks = text.lower().replace(",", "").replace(".", "").split()
    if sum(map(lexicon.words.__contains__, chunks)) >= _PLAINLY * len(chunks) and text.isascii():
        return False
    if not text.isascii() and 2 * sum(map(len, _OTHER_SCRIPT.findall(text))) > sum(map(len, _WORD.findall(text))):
        return True
    prose = " ".join(filterfalse(_CODE.search, text.split())) if _CODE.search(text) else text
    words = _WORD.findall(prose)
    if len(lexicon.words) < _USEFUL_LIST:
        return len(set(words)) >= _FEWEST_FOR_THE_DETECTOR and _detects_another(prose, guess=False)
    unknown = [word for word in words if not _is_known(word.lower(), lexicon)]
    known, telling = len(words) - len(unknown), list(filter(str.islower, unknown))  # a capital may be a name's
    # A loan of two words does not make a text foreign, and nor does one odd word, however often it comes.
    if not telling or len(set(unknown)) < (3 if known > 1 else 2) or known >= _MOSTLY * len(words):
        return False
    doubtful = len(set(telling)) > 1 and known < _HARDLY * (known + len(telling)) and len(words) >= _FEWEST_FOR_A_GUESS
    if doubtful and len(prose) > _SQUEEZED:
        prose = " ".join(dict.fromkeys(unknown))
    return _detects_another(prose, guess=doubtful)


def _is_known(word: str, lexicon: Lexicon) -> bool:
    if lexicon.knows(word) or word in lexicon.contractions:
        return True
    if "-" in word:
        return any(len(part) > 2 and lexicon.knows(part) for part in word.split("-"))
    return "'" in word and word.endswith(tuple(form for form in lexicon.contractions if "'" in form))


def _sample(pieces: Sequence[tuple[int, str]]) -> str:
    """Pieces from all through the text."""
    stride = sum(len(piece) for _, piece in pieces) // _SAMPLE + 1
    return " ".join(piece for _, piece in pieces[stride // 2 :: stride])


def _detects_another(text: str, *, guess: bool) -> bool:
    import pycld2

    try:
        _, _, languages = pycld2.detect(text, isPlainText=True, bestEffort=guess)
    except pycld2.error:  # it refuses a few code points
        return False
    foreign = sum(percent for _, code, percent, _ in languages if code not in ("en", "un"))
    return bool(foreign > (_PERCENT_FOR_A_GUESS if guess else _PERCENT))
