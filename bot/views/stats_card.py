"""A player's record, and the family's table, as a picture to pass round."""

from unicodedata import normalize

from PIL import Image

from bot.app.stats import Standings
from bot.coach.stats import Stats
from bot.errors import printable
from bot.text.wording import counted, percent
from bot.views.sheet import (
    BOLD,
    GAP,
    GOLD,
    GREEN,
    MARGIN,
    PADDING,
    PANEL,
    QUIET,
    TEXT,
    TILES,
    TRACK,
    WIDTH,
    Sheet,
    can_write,
    width_of,
)
from bot.views.stats import counts_of
from solver.game.rules import ABSENT, CORRECT

_LEFT, _RIGHT, _INNER = MARGIN + PADDING, WIDTH - MARGIN - PADDING, WIDTH - 2 * MARGIN
_BAR_PITCH, _ROW_PITCH = 46, 58
_MOST_PLAYERS, _MOST_BARS = 12, 14
_COLUMNS = (560, 680, 800, _RIGHT)


def card_of(standings: Standings, player: str | None) -> Image.Image:
    """By default the user's record, else the leader's, else the bot's."""
    name = player or (standings.me if standings.user.games else next(iter(standings.players), "The bot"))
    stats = standings.players.get(name) or (standings.user if standings.user.games else standings.bot)
    sheet = Sheet()
    sheet.heading(
        f"wordlebot · {counted(stats.games, 'game')}", _fitted(_written(name, standings), 64, _INNER)
    )
    top = _histogram(sheet, _figures(sheet, 196, stats) + GAP, stats)
    if len(standings.players) > 1:
        top = _table(sheet, top + GAP, standings, name)
    return sheet.picture(top + MARGIN)


def _figures(sheet: Sheet, top: int, stats: Stats) -> int:
    figures = {
        "won": percent(stats.won / stats.games),
        "guesses a win": _average(stats),
        "streak": f"{stats.streak:,}",
        "best streak": f"{stats.best_streak:,}",
    }
    width = (_INNER - GAP * (len(figures) - 1)) / len(figures)
    for place, (label, figure) in enumerate(figures.items()):
        x = MARGIN + place * (width + GAP)
        sheet.shape(x, top, width, 140, 18, PANEL)
        sheet.write(figure, x + PADDING, top + 76, 54, GOLD if "streak" in label else GREEN, BOLD)
        sheet.write(label, x + PADDING, top + 114, 24, QUIET)
    return top + 140


def _histogram(sheet: Sheet, top: int, stats: Stats) -> int:
    counts = dict(list(counts_of(stats).items())[-_MOST_BARS:])
    height, most = 2 * PADDING + len(counts) * _BAR_PITCH - 12, max(counts.values())
    sheet.shape(MARGIN, top, _INNER, height, 18, PANEL)
    for place, (label, count) in enumerate(counts.items()):
        y, width = top + PADDING + place * _BAR_PITCH, max((_RIGHT - _LEFT - 150) * count / most, 6)
        sheet.write(label, _LEFT, y + 27, 28, QUIET, BOLD)
        sheet.shape(
            _LEFT + 48, y, width, 34, 3 if width < 14 else 7, TILES[CORRECT if count == most else ABSENT]
        )
        sheet.write(f"{count:,}", _LEFT + 62 + width, y + 27, 26, TEXT)
    return top + height


def _table(sheet: Sheet, top: int, standings: Standings, name: str) -> int:
    ranked = list(enumerate(standings.players.items(), 1))
    shown = [
        row for row in ranked if row[0] < _MOST_PLAYERS or row[1][0] == name or len(ranked) == _MOST_PLAYERS
    ]
    height = 2 * PADDING + 24 + len(shown) * _ROW_PITCH
    sheet.shape(MARGIN, top, _INNER, height, 18, PANEL)
    headings = ("games", "average", "best run", _fitted(f"against {_written(name, standings)}", 22, 180))
    for right, heading in zip(_COLUMNS, headings, strict=True):
        sheet.write(heading, right - width_of(heading, 22), top + PADDING + 16, 22, QUIET)
    for place, (_, (player, stats)) in enumerate(shown):
        y = top + PADDING + 32 + place * _ROW_PITCH
        if player == name:
            sheet.shape(MARGIN + 12, y + 2, _INNER - 24, _ROW_PITCH - 4, 12, TRACK)
        rank = standings.rank_of(player)
        sheet.write(str(rank), _LEFT, y + 39, 28, GOLD if rank == 1 else QUIET, BOLD)
        sheet.write(_fitted(_written(player, standings), 28, 330), _LEFT + 48, y + 39, 28, TEXT, BOLD)
        duel = standings.duels[player].get(name)
        cells = (
            f"{stats.games:,}",
            _average(stats),
            f"{stats.best_streak:,}",
            f"{duel.won}–{duel.lost}" if duel else "",
        )
        colours = TEXT, TEXT, TEXT, GREEN if duel and duel.won > duel.lost else QUIET
        for right, cell, colour in zip(_COLUMNS, cells, colours, strict=True):
            sheet.write(cell, right - width_of(cell, 28), y + 39, 28, colour)
    return top + height


def _average(stats: Stats) -> str:
    return f"{stats.average:.2f}" if stats.average else "–"


def _written(name: str, standings: Standings) -> str:
    """Without emoji, or accents that the typeface lacks. A name in a script that it lacks gets a number."""
    forms = ((letter, normalize("NFKD", letter)[0]) for letter in printable(name[:200]))
    text = " ".join("".join(next(filter(can_write, each), "") for each in forms).split())
    return text or f"Player {[*standings.players, name].index(name) + 1}"


def _fitted(text: str, size: int, width: int) -> str:
    while len(text) > 2 and width_of(text, size, BOLD) > width:
        text = text[:-2] + "…"
    return text
