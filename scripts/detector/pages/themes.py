"""A page's colours, type and ground."""

from dataclasses import dataclass

from scripts.detector.pages.markup import WHITE, Dice, Rgb, ink_on, mixed, paint

WALLPAPERS = 160


@dataclass(frozen=True)
class Theme:
    page: Rgb
    ground: str
    """The page's background, which may be a gradient, a pattern or a picture."""
    text: Rgb
    font: str
    marks: tuple[Rgb, Rgb, Rgb]
    """Absent, present and correct."""

    @property
    def is_pictured(self) -> bool:
        return "url" in self.ground


def random_theme(dice: Dice) -> Theme:
    pages = (WHITE, dice.grey(225, 255), dice.grey(0, 30), dice.grey(20, 70), dice.grey(), dice.hue())
    page = dice.choices(pages, (20, 14, 26, 14, 6, 8))[0]
    if dice.chance(0.15):
        page = mixed(page, dice.hue(), dice.uniform(0.1, 0.4))
    text = mixed(ink_on(page), page, dice.choice((0, 0.1, 0.25)))
    return Theme(page, ground(dice, page), text, dice.font(), marks(dice, page))


def marks(dice: Dice, page: Rgb) -> tuple[Rgb, Rgb, Rgb]:
    absent = dice.choices((dice.grey(40, 170), dice.off(page, 12, 90), dice.hue(0), dice.hue()), (9, 6, 2, 1))
    if dice.chance(0.75):
        return absent[0], dice.hue(48, 14), dice.hue(125, 35)
    return absent[0], dice.hue(), dice.hue()


def ground(dice: Dice, page: Rgb) -> str:
    near, far, plain = paint(dice.off(page, 6, 40)), paint(mixed(page, dice.hue(), 0.5)), paint(page)
    dot = paint(dice.off(page, 15, 120))
    step, turn = dice.randint(8, 70), dice.randint(0, 360)
    veil = paint(page, dice.choice((0, 0, 0.4, 0.7, 0.9)))
    lines = f"{near} 1px,transparent 1px) 0 0/{step}px {step}px"
    return dice.among(
        {
            plain: 68,
            f"linear-gradient({turn}deg,{plain},{far})": 9,
            f"radial-gradient({near},{plain})": 3,
            f"repeating-linear-gradient({turn}deg,{plain} 0 {step}px,{near} {step}px {2 * step}px)": 2,
            f"radial-gradient({dot} 1.5px,{plain} 2.5px) 0 0/{step / 2:.1f}px {step / 2:.1f}px": 4,
            f"linear-gradient({lines},linear-gradient(90deg,{lines},{plain}": 2,
            f"linear-gradient({veil},{veil}),{wallpaper(dice)}": 14,
        }
    )


def wallpaper(dice: Dice) -> str:
    return f"url(wallpaper{dice.randrange(WALLPAPERS)}.jpg) center/cover"
