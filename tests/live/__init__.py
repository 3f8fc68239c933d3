import pytest


def thorough_except(kept, *, among):
    """Parameters of which only one is in the default run."""
    assert kept in among
    return [pytest.param(name, marks=() if name == kept else pytest.mark.thorough) for name in among]
