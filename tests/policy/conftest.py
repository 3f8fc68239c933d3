import pytest

from solver.advisor import Advisor
from solver.lexicon import load_lexicon


@pytest.fixture(scope="session")
def english():
    return load_lexicon()


@pytest.fixture(scope="session")
def classic():
    return load_lexicon(words="classic", answers="classic")


@pytest.fixture(scope="session")
def advisor(english):
    return Advisor(english)


@pytest.fixture
def word_file(tmp_path):
    """Saves words to a new file, and gives its path."""

    def save(words):
        path = tmp_path / f"words{len(list(tmp_path.iterdir()))}.txt"
        path.write_text("\n".join(words.split() if isinstance(words, str) else words), "utf-8")
        return path

    return save
