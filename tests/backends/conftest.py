import pytest

from affect_rules.backends import load_backend
from affect_rules.backends.model import find_pipeline


@pytest.fixture(scope="session")
def backend():
    return load_backend()


@pytest.fixture(scope="session")
def nlp():
    import spacy

    return spacy.load(find_pipeline(None), exclude=["ner", "senter"])


@pytest.fixture(scope="session")
def assert_well_formed():
    from affect_rules.tree import PARTS_OF_SPEECH, RELATIONS

    def check(tree):
        assert len({len(column) for column in tree}) == 1
        assert set(tree.relations) <= set(RELATIONS)
        assert set(tree.pos) <= set(PARTS_OF_SPEECH)
        assert [relation == "root" for relation in tree.relations] == [head == -1 for head in tree.heads]
        assert list(tree.heads).count(-1) == 1
        for word in range(len(tree.heads)):
            for _ in tree.heads:
                word = tree.heads[word] if word >= 0 else -1
            assert word == -1

    return check
