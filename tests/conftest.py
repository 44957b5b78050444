import pytest

from affect_rules import Analyzer


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()
