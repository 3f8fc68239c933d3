"""What `filter` prints."""

from collections.abc import Sequence

from bot.text.terminal import console, shows_colour
from solver.advice.filtering import Match


def print_matches(matches: Sequence[Match], top: int, *, colours: bool) -> None:
    """The count and the best words, with possible answers in colour or starred."""
    from rich.text import Text

    coloured = colours and shows_colour()
    answers = sum(match.answer for match in matches)
    count = f"{len(matches):,} {'word' if len(matches) == 1 else 'words'}"
    if answers:
        count += f", {answers:,} possible {'answer' if answers == 1 else 'answers'}"
    console().print(count)
    width = max((len(f"{match.score:.2f}") for match in matches[:top]), default=0)
    # One text, since rich is slow to print thousands of them.
    listing = Text()
    for word, score, answer in matches[:top]:
        star = "*" if answer and not coloured else " "
        listing.append(f"{word}{star} {score:{width}.2f}\n", "bold green" if answer and coloured else None)
    console().print(listing, end="")
