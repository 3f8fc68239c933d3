import pytest

from bot.config import load_config
from bot.interpret import Reader


@pytest.fixture(scope="package")
def reader():
    return Reader(load_config())
