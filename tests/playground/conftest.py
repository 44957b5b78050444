import pytest

from affect_rules.playground.bench import Bench

PROFILE = """\
lexicons: words.csv
tables:
  negated: {joy: sadness 0.5, others: 0}
clause:
- id: negation
  match: head -advmod-> dep[lemma=not]
  result: remap(head, negated)
  examples:
  - {text: I am not happy., emotion: sadness}
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("playground")
    (folder / "small.yaml").write_text(PROFILE)
    (folder / "words.csv").write_text("term,joy,anger\nhappy,0.6,\ncafé,0.1,\n", "cp1252", newline="\r\n")
    (folder / "small.suite.yaml").write_text(
        "- {text: I am happy., emotion: joy}\n- {text: I am cross., emotion: anger}\n"
    )
    (folder / "private.yaml").write_text("hidden-key: 1\n")
    return folder


@pytest.fixture(scope="session")
def bench(analyzer, folder):
    """A small profile loads at once, and its numbers stay put."""
    return Bench(analyzer.backend, folder / "small.yaml", (), (), folder / "small.suite.yaml")
