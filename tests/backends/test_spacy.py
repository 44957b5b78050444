import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc

from affect_rules.backends import as_parsed, load_backend
from affect_rules.backends.fast import is_checked_pipeline
from affect_rules.backends.model import find_pipeline
from affect_rules.errors import InputError, ParserError


def test_a_backend_and_its_version_need_neither_spacy_nor_numpy(backend):
    code = (
        "import sys; from affect_rules.backends import as_parsed, load_backend;"
        "print(load_backend().version, as_parsed('text'), {'spacy', 'numpy', 'stanza'} & set(sys.modules))"
    )
    expected = f"{backend.version} None set()\n"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == expected


def test_each_text_gets_its_own_sentences(backend):
    trees = backend.parse(["", "I left. She stayed.", " ", "Fine"])
    assert [[tree.starts[0] for tree in each] for each in trees] == [[], [0, 8], [], [0]]
    assert backend.parse([]) == []


def test_a_backend_in_use_can_be_pickled(backend):
    expected = backend.parse(["I am glad."])
    assert pickle.loads(pickle.dumps(backend)).parse(["I am glad."]) == expected


def test_a_misspelt_backend_gets_a_suggestion():
    with pytest.raises(ParserError, match="did you mean `stanza`"):
        load_backend("stansa")


def test_a_changed_pipeline_runs_as_spacy_runs_it(nlp, backend, tmp_path):
    shutil.copytree(find_pipeline(None), folder := tmp_path / "mine", ignore=shutil.ignore_patterns("ner"))
    ruler = spacy.blank("en").add_pipe("attribute_ruler").from_disk(folder / "attribute_ruler", exclude=["vocab"])
    ruler.add([[{"LOWER": "glad"}]], {"LEMMA": "happy"})
    ruler.to_disk(folder / "attribute_ruler", exclude=["vocab"])
    mine = load_backend(model=folder)
    assert not is_checked_pipeline(folder)
    assert mine.parse(["I am glad", ""]) == [
        [backend.parse(["I am glad"])[0][0]._replace(lemmas=["I", "be", "happy"])],
        [],
    ]
    assert mine.version != backend.version


def test_a_pipeline_without_a_parser_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(ParserError, match="no dependency parser"):
        load_backend(model=tmp_path).parse(["I am glad."])


def test_a_damaged_pipeline_gets_a_message(tmp_path):
    (tmp_path / "config.cfg").write_text("nonsense")
    with pytest.raises(ParserError, match="cannot load the pipeline"):
        load_backend(model=tmp_path).parse(["I am glad."])


def test_documents_and_spans_have_offsets_into_their_own_text(nlp, assert_well_formed):
    doc = nlp("  We waited.\n\nThen  I was\nnot happy with it.\n")
    for document in (doc, list(doc.sents)[-1], doc[2:7], doc[:1], doc[:0]):
        text, trees = as_parsed(document)
        assert text == document.text
        found = [text[start:end] for tree in trees for start, end in zip(tree.starts, tree.ends, strict=True)]
        assert found == [token.text for token in document if not token.is_space]
        for tree in trees:
            assert_well_formed(tree)


def test_a_document_without_a_parse_is_refused(nlp):
    with pytest.raises(InputError, match="no dependency parse"):
        as_parsed(nlp.make_doc("I am glad."))


def test_universal_labels_pass_through(nlp):
    doc = Doc(nlp.vocab, ["Fear", "of", "dogs"], heads=[0, 2, 0], deps=["ROOT", "case", "nmod"])
    (tree,) = as_parsed(doc).trees
    assert (tree.heads, tree.relations) == ([-1, 2, 0], ["root", "case", "nmod"])
