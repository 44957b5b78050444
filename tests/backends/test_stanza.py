import os

import pytest

from affect_rules.backends import as_parsed, load_backend
from affect_rules.backends.conllu import read_conllu
from affect_rules.errors import InputError, ParserError

stanza = pytest.importorskip("stanza")
CoNLL = pytest.importorskip("stanza.utils.conll").CoNLL

TREEBANK = """\
# text = I don't care!
1 I I PRON _ Case=Nom 4 nsubj _ _
2-3 don't _ _ _ _ _ _ _ _
2 do do AUX _ _ 4 aux _ _
3 n't not PART _ _ 4 advmod _ _
4 care care VERB _ _ 0 root _ SpaceAfter=No
5 ! ! PUNCT _ _ 4 punct _ _

# text = Cry today
1 Cry _ VERB _ _ 0 root _ _
2 today today NOUN _ _ 1 obl:tmod _ _
"""
LINES = [line if line.startswith("#") else line.replace(" ", "\t") for line in TREEBANK.splitlines()]


def spans(text, trees):
    return [text[start:end] for tree in trees for start, end in zip(tree.starts, tree.ends, strict=True)]


@pytest.mark.parametrize("with_text", [True, False])
def test_a_document_gives_the_trees_of_its_conllu(with_text):
    text, trees = as_parsed(CoNLL.conll2doc(input_str="\n".join(LINES), reconstruct_text=with_text))
    assert text.rstrip() == "I don't care! Cry today"
    assert spans(text, trees) == ["I", "do", "n't", "care", "!", "Cry", "today"]
    assert [tree[:6] for tree in trees] == [parsed.trees[0][:6] for parsed in read_conllu(LINES)]
    assert trees[1].relations == ["root", "obl:unmarked"]


@pytest.mark.parametrize("sentences", [[], [[{"id": 1, "text": "Hello"}]]])
def test_a_document_without_a_parse_is_refused(sentences):
    with pytest.raises(InputError, match="no dependency parse"):
        as_parsed(stanza.Document(sentences, text="Hello"))


def test_a_folder_without_models_says_what_it_lacks(tmp_path):
    with pytest.raises(ParserError, match=r"lacks tokenize\.pt"):
        load_backend("stanza", tmp_path).parse(["Hello"])
    with pytest.raises(ParserError, match="there is no folder"):
        load_backend("stanza", tmp_path / "absent").parse(["Hello"])


def test_offline_missing_models_get_a_message(monkeypatch):
    monkeypatch.setenv("AFFECT_RULES_OFFLINE", "1")
    with pytest.raises(ParserError, match=r"stanza\.download"):
        load_backend("stanza", "no_such_package").parse(["Hello"])


@pytest.mark.skipif("STANZA_TEST_MODEL" not in os.environ, reason="needs a model: see train_tiny_stanza.py")
def test_a_real_pipeline_parses_a_batch_with_right_offsets(assert_well_formed):
    backend = load_backend("stanza", os.environ["STANZA_TEST_MODEL"])
    texts = ["I don't like this café. We were very happy!", "", "They can't come.", " ", "Great"]
    batch = backend.parse(texts)
    assert batch == [backend.parse([text])[0] for text in texts]
    assert "n't" in spans(texts[0], batch[0])
    for text, trees in zip(texts, batch, strict=True):
        assert "".join(spans(text, trees)) == text.replace(" ", "")
        for tree in trees:
            assert_well_formed(tree)
