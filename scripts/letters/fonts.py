"""The open fonts that the classifier learns from, and those kept back to measure it."""

import shutil
import subprocess
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import platformdirs
from PIL import Image, ImageDraw, ImageFont

TRAINING = """
    alegreya-sans alfa-slab-one anonymous-pro anton archivo archivo-black arimo arvo atkinson-hyperlegible
    baloo-2 balsamiq-sans barlow barlow-condensed bitter cantarell carlito chakra-petch comfortaa comic-neue
    comic-relief courier-prime cousine dejavu-mono dejavu-sans didact-gothic dm-sans dosis eb-garamond exo-2
    fira-mono fira-sans fredoka gelasio ibm-plex-mono ibm-plex-sans inconsolata inter jetbrains-mono
    josefin-sans jost kanit lato lexend libre-baskerville lilita-one lora merriweather montserrat
    noto-sans noto-serif nunito open-sans orbitron oswald oxanium patrick-hand play playfair-display
    poppins press-start-2p pt-sans pt-serif quicksand raleway roboto roboto-condensed roboto-mono roboto-slab
    rubik russo-one source-code-pro source-sans-3 space-grotesk space-mono tinos titillium-web ubuntu
    ubuntu-mono varela-round work-sans
""".split()  # noqa: SIM905
CALIBRATION = "aleo asap commissioner literata mulish overpass red-hat-mono sora".split()  # noqa: SIM905
HELD_OUT = """
    bree-serif cabin clear-sans figtree golos-text libre-franklin manrope onest outfit pt-mono
    source-serif-4 zilla-slab
""".split()  # noqa: SIM905
ICONS = "material-icons"

EM = 96
"""The size in pixels at which outlines are drawn, before a tile scales them."""

_UNASSIGNED = "\u0378"  # No font has it, so it shows the sign for a missing character.
_FOLDER = platformdirs.user_cache_path("wordlebot-fonts", appauthor=False)
_PACKAGES = _FOLDER / "node_modules" / "@fontsource"


def install() -> None:
    """Fetch the Fontsource packages that are not yet in the cache folder."""
    families = [*TRAINING, *CALIBRATION, *HELD_OUT, ICONS]
    if all((_PACKAGES / family).is_dir() for family in families):
        return
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("The fonts come from npm, which is not installed; install Node.js.")
    _FOLDER.mkdir(parents=True, exist_ok=True)
    packages = [f"@fontsource/{family}@5" for family in families]
    subprocess.run([npm, "install", "--ignore-scripts", "--prefix", _FOLDER, *packages], check=True)


@cache
def weights(family: str) -> list[int]:
    files = (_PACKAGES / family / "files").glob(f"{family}-latin-[1-9]00-normal.woff")
    return sorted(int(file.stem.split("-")[-2]) for file in files)


@cache
def outline(family: str, weight: int, text: str) -> tuple[np.ndarray, int] | None:
    """The text's coverage, cropped to its ink, and its top from the baseline. None if the font lacks it."""
    for subset in ("latin", "latin-ext", "cyrillic"):
        font = _font(_PACKAGES / family / "files" / f"{family}-{subset}-{weight}-normal.woff")
        if font is None or bytes(font.getmask(text[0])) == bytes(font.getmask(_UNASSIGNED)):
            continue
        left, top, right, bottom = font.getbbox(text, anchor="ls")
        image = Image.new("L", (right - left + 1, bottom - top + 1))
        ImageDraw.Draw(image).text((-left, -top), text, 255, font, anchor="ls")
        if box := image.getbbox():
            return np.asarray(image.crop(box)), top + box[1]
    return None


@lru_cache(maxsize=2048)
def _font(path: Path) -> ImageFont.FreeTypeFont | None:
    return ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC) if path.exists() else None
