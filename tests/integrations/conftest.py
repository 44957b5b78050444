import pytest


@pytest.fixture
def lexicon(tmp_path):
    """A user's lexicon with a word that the built-in one lacks."""
    path = tmp_path / "mine.csv"
    path.write_text("term,disgust\nblorpy,0.8\n")
    return path
