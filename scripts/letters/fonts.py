"""The open fonts that the classifier learns from, and those kept back to measure it."""

import shutil
import subprocess
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import platformdirs
from PIL import ImageFont

TRAINING = """
    alegreya-sans alfa-slab-one anonymous-pro anton archivo archivo-black arimo arvo atkinson-hyperlegible
    baloo-2 balsamiq-sans barlow barlow-condensed bitter cantarell carlito chakra-petch comfortaa comic-neue
    comic-relief cormorant-garamond courier-prime cousine crimson-text dejavu-mono dejavu-sans didact-gothic
    dm-mono dm-sans dm-serif-display dosis eb-garamond epilogue exo-2 fira-mono fira-sans fredoka gelasio
    gruppo heebo ibm-plex-mono ibm-plex-sans inconsolata inter jetbrains-mono josefin-sans jost kanit karla
    krona-one lato league-spartan lexend lexend-exa lexend-giga libre-baskerville lilita-one lora
    m-plus-rounded-1c merriweather michroma montserrat montserrat-alternates noto-sans noto-serif nunito
    nunito-sans open-sans orbitron oswald oxanium patrick-hand play playfair-display plus-jakarta-sans poppins
    press-start-2p pt-sans pt-serif questrial quicksand rajdhani raleway roboto roboto-condensed roboto-mono
    roboto-slab rubik russo-one saira source-code-pro source-sans-3 space-grotesk space-mono teko tinos
    titillium-web ubuntu ubuntu-mono unbounded urbanist varela-round work-sans
""".split()  # noqa: SIM905
DISPLAY = """
    abril-fatface acme amatic-sc architects-daughter audiowide bangers bebas-neue berkshire-swash
    black-ops-one boogaloo bowlby-one bubblegum-sans bungee cascadia-code caveat-brush changa-one
    cherry-bomb-one chewy cinzel cinzel-decorative coiny concert-one creepster days-one dela-gothic-one
    dotgothic16 dynapuff fira-code germania-one gfs-didot gloria-hallelujah gluten goldman grandstander
    handjet im-fell-english indie-flower iosevka jersey-10 jersey-15 jersey-25 jura kalam lemon lobster
    londrina-solid luckiest-guy mali mansalva medievalsharp metamorphous modak neucha old-standard-tt pacifico
    passion-one paytone-one permanent-marker pirata-one pixelify-sans playpen-sans rammetto-one righteous
    rowdies rubik-mono-one rye schoolbell share-tech-mono short-stack silkscreen sniglet special-elite
    syncopate tiny5 ultra uncial-antiqua victor-mono vollkorn vt323 yeseva-one zen-dots
""".split()  # noqa: SIM905
"""Pixel, cartoon, ornate and terminal fonts, which are learned too."""
CAPITALS_ONLY = """
    bangers bebas-neue bungee cinzel cinzel-decorative creepster luckiest-guy permanent-marker rubik-mono-one
    silkscreen uncial-antiqua sigmar-one amatic-sc syncopate
""".split()  # noqa: SIM905
"""They draw small letters as capitals."""
CALIBRATION = "aleo asap commissioner literata mulish overpass red-hat-mono sora".split()  # noqa: SIM905
HELD_OUT = """
    bree-serif cabin clear-sans figtree golos-text libre-franklin manrope onest outfit pt-mono
    source-serif-4 zilla-slab
""".split()  # noqa: SIM905
HELD_OUT_DISPLAY = """
    carter-one commit-mono gochi-hand micro-5 philosopher shantell-sans sigmar-one spicy-rice titan-one
""".split()  # noqa: SIM905
ICONS = "material-icons"

EM = 96
"""The size in pixels at which outlines are drawn, before a tile scales them."""

_UNASSIGNED = "\u0378"  # No font has it, so it shows the sign for a missing character.
_FOLDER = platformdirs.user_cache_path("wordlebot-fonts", appauthor=False)
_PACKAGES = _FOLDER / "node_modules" / "@fontsource"


def install() -> None:
    """Fetch the Fontsource packages that are not yet in the cache folder."""
    families = [*TRAINING, *DISPLAY, *CALIBRATION, *HELD_OUT, *HELD_OUT_DISPLAY, ICONS]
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


def latin_file(family: str, weight: int) -> Path | None:
    return _file(family, "latin", weight)[0]


@cache
def outline(family: str, weight: int, text: str) -> tuple[np.ndarray, int] | None:
    """The text's coverage, cropped to its ink, and its top from the baseline. None if the font lacks it."""
    drawn = sort(family, weight, text, EM)
    return drawn and (drawn.cover, drawn.top)


class Sort(NamedTuple):
    """A piece of type, placed from the pen on the baseline."""

    cover: np.ndarray
    left: int
    top: int
    advance: float


@cache
def sort(family: str, weight: int, text: str, size: int) -> Sort | None:
    """The text as the font draws it at a size in pixels. None if the font lacks it."""
    path = _file_with(family, weight, text[0])
    if path is None or (family in CAPITALS_ONLY and text != text.upper()):
        return None
    font = _font(path, size)
    mask, (left, top) = font.getmask2(text, "L", anchor="ls")
    cover = np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1])
    if not (box := mask.getbbox()):
        return None
    return Sort(
        cover[box[1] : box[3], box[0] : box[2]].copy(), left + box[0], top + box[1], font.getlength(text)
    )


@cache
def _file_with(family: str, weight: int, character: str) -> Path | None:
    for subset in ("latin", "latin-ext", "cyrillic", "greek"):
        path, missing = _file(family, subset, weight)
        if path and bytes(_font(path, 16).getmask(character)) != missing:
            return path
    return None


@cache
def _file(family: str, subset: str, weight: int) -> tuple[Path | None, bytes]:
    """A font's file, and its sign for a missing character."""
    path = _PACKAGES / family / "files" / f"{family}-{subset}-{weight}-normal.woff"
    return (path, bytes(_font(path, 16).getmask(_UNASSIGNED))) if path.exists() else (None, b"")


@lru_cache(maxsize=4096)
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
