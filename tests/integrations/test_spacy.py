import os
import pickle
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

import affect_rules.integrations.spacy  # noqa: F401 - in a checkout, no entry point registers the factory
from affect_rules.backends.model import find_pipeline
from affect_rules.errors import InputError, RuleError


@pytest.fixture(scope="module")
def parser():
    return spacy.load(find_pipeline(None), exclude=["ner"])


@pytest.fixture
def nlp(parser, lexicon):
    parser.add_pipe("affect_rules", config={"lexicons": [str(lexicon)]})
    lexicon.unlink()
    yield parser
    parser.remove_pipe("affect_rules")


def test_documents_and_spans_get_results_from_the_pipelines_own_parse(nlp):
    doc = nlp("I am happy. The soup is blorpy.")
    assert [sentence._.emotion for sentence in doc.sents] == ["joy", "disgust"]
    assert doc._.emotion == doc._.affect.emotion and doc._.affect.text == doc.text
    doc[2].lemma_ = "changed"
    assert doc[:4]._.affect.trees[0].lemmas[2] == "changed"
    assert nlp("")._.affect.status == "empty"


def test_results_survive_several_processes_and_storage(nlp):
    texts = ["It is blorpy.", "I am not happy.", "A table."]
    docs = list(nlp.pipe(texts, n_process=2, batch_size=1))
    stored = DocBin(store_user_data=True).from_bytes(DocBin(docs=docs, store_user_data=True).to_bytes())
    assert docs[0]._.emotion == "disgust"
    expected = [nlp(text)._.affect for text in texts]
    assert [doc._.affect for doc in docs] == [doc._.affect for doc in stored.get_docs(nlp.vocab)] == expected


def test_the_component_pickles_with_the_users_files(nlp):
    component = pickle.loads(pickle.dumps(nlp.get_pipe("affect_rules")))
    assert component(nlp("It is blorpy.", disable=["affect_rules"]))._.emotion == "disgust"


def test_a_saved_pipeline_loads_by_entry_point_without_the_users_files(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (metadata := tmp_path / "affect_rules-0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: affect-rules\nVersion: 0\n")
    target = project["entry-points"]["spacy_factories"]["affect_rules"]
    (metadata / "entry_points.txt").write_text(f"[spacy_factories]\naffect_rules = {target}\n")
    script = (
        "import spacy, sys; spacy.blank('en'); print('affect_rules.analyzer' in sys.modules);"
        "print(spacy.load(sys.argv[1])('It is blorpy.')._.emotion)"
    )
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "saved"], env=environment, text=True)
    assert output.split() == ["False", "disgust"]


def test_a_pipeline_without_a_parser_is_refused():
    blank = spacy.blank("en")
    blank.add_pipe("affect_rules")
    with pytest.raises(InputError, match="needs a dependency parse"):
        blank("I am happy.")


def test_a_missing_file_is_reported_on_first_use(parser):
    component = parser.create_pipe("affect_rules", config={"rules": ["missing.yaml"]})
    with pytest.raises(RuleError, match=r"missing\.yaml"):
        component(parser("Hi"))
