import pytest

from solver import Advisor, load_lexicon
from tests.words.conftest import cli, word_file

__all__ = ["cli", "word_file"]


@pytest.fixture(scope="session")
def advisor():
    return Advisor(load_lexicon(), think_seconds=0.1)
