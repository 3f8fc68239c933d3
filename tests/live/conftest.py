import pytest

from scripts.rig import open_rig


@pytest.fixture(scope="module")
def rig():
    with open_rig() as opened:
        yield opened
