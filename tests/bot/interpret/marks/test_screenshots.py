"""Labelled screenshots: all of fixtures/, and a sample of the reference material."""

import json
from functools import cache

import pytest

from bot.config import load_config
from bot.interpret import Reader
from tests.conftest import ROOT
from vision.image import load_image

FIXTURES = sorted((ROOT / "fixtures").glob("*.png"))
SAMPLES = 20


@cache
def reader_for(lang):
    return Reader(load_config(solver={"lang": lang}))


def check(image):
    label = json.loads(image.with_suffix(".json").read_text(encoding="utf-8"))
    reading = reader_for(label.get("alphabet", "en")).read(load_image(image))
    seen = [([clue._asdict() for clue in board.clues], board.pending) for board in reading.boards]
    truth = [(board["guesses"], board["pending"]) for board in label.get("boards", ())]
    if label["state"] == "settled":
        assert (reading.state, seen) == ("settled", truth), image.name
    elif label.get("covered_by") == ["scrolled"]:
        assert reading.state != "settled" or seen == truth[: len(seen)], image.name
    else:
        assert reading.state != "settled", image.name


@pytest.mark.parametrize("image", FIXTURES, ids=lambda image: image.stem)
def test_a_fixture_is_read_as_labelled(image):
    check(image)


@pytest.mark.parametrize("folder", ["games", "people"])
def test_a_sample_of_real_screenshots_is_read_as_labelled(shared, folder):
    images = sorted(path for path in (shared / "screens" / folder).rglob("*.*") if path.suffix != ".json")
    assert images
    for image in images[:: max(len(images) // SAMPLES, 1)]:
        check(image)


@pytest.mark.parametrize("folder", ["damaged", "stretch"])
def test_damaged_pictures_and_photos_are_read_as_labelled(shared, folder):
    images = [path for path in (shared / "screens" / folder).iterdir() if path.suffix != ".json"]
    assert images
    for image in images:
        check(image)
