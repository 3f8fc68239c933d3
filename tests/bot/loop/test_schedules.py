import pytest

from tests.bot.loop.schedules import broken_promises


@pytest.mark.parametrize("first", range(0, 240, 60))
def test_no_schedule_of_faults_breaks_a_promise(first):
    results = {seed: broken_promises(seed) for seed in range(first, first + 60)}
    assert {seed: faults for seed, (_, faults) in results.items() if faults} == {}
    # A bot that always stopped would keep every promise.
    assert sum(end.result.value == "won" for end, _ in results.values()) >= 30


@pytest.mark.parametrize(
    "seed",
    [100190, 103539, 203126, 714003, 952262, 960865, 985227, 977365],
    ids=[
        "a late alert",
        "a text box while the user types",
        "an alert after a second Enter",
        "red under a backdrop",
        "an alert for a word that was given up",
        "an unlisted secret beside a listed anagram",
        "one row under a backdrop",
        "an Escape that went to the address bar",
    ],
)
def test_rare_schedules(seed):
    assert broken_promises(seed)[1] == []
