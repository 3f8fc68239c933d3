"""The parts that the panel is made of: advice, the words left, hints, a typed word and the review."""

from collections.abc import Sequence

from bot.coach.choices import TELLING_RISK, hides_risk, listed
from bot.coach.hints import LEVELS, Hint
from bot.coach.reviewing import Review
from bot.text.terminal import capitals, words_left
from bot.text.wording import ignored, percent, risk
from bot.views.overlay.content import Content, Line, Section, Style
from bot.views.review import FEW_WORDS, bot_game
from solver.advice.advisor import Advisor
from solver.advice.review import plausible, skill
from solver.game.position import Advice, Candidates, Choice, Position
from solver.game.rules import obeys_hard_mode
from solver.game.slips import slips_of

_VERDICTS = ((97, "Excellent"), (90, "Strong"), (75, "Fair"), (40, "Weak"), (0, "Poor"))
_SOUND = 75
"""The skill from which a word gets a green verdict."""
_TAGS = {"everyday word": "everyday", "possible answer": "could win"}
_DOT = "■"


def caption(text: str, *, hard: bool = False) -> Line:
    return Line(text + " · hard mode" * hard, Style.SMALL)


def advice_sections(advice: Advice, *, hard: bool) -> tuple[Section, Section]:
    """The guess, and the others."""
    (best, _), *others = listed(advice)
    lines = [caption("wordlebot suggests", hard=hard), Line(capitals(best.word), Style.HEADLINE)]
    if best.win_chance < 1:
        lines.append(Line(f"{best.expected_guesses:.2f} guesses expected"))
    chances = [f"{percent(best.win_chance)} to win now"] * (best.win_chance >= 0.01)
    chances += [f"{risk(best.loss_chance)} to lose"] * (best.loss_chance >= TELLING_RISK)
    lines += [Line(", ".join(chances), Style.SMALL)] * bool(chances)
    rows = (
        Line(
            capitals(choice.word),
            Style.STRONG,
            tag=_tag(choice, label, best),
            figure=f"{choice.expected_guesses:.2f}",
            is_optional=True,
        )
        for choice, label in sorted(others, key=lambda entry: entry.choice.expected_guesses)
    )
    return tuple(lines), tuple(rows)


def count_section(boards: Sequence[Candidates], *, is_headline: bool, spoilers: bool) -> Section:
    likely, remaining = sum(b.likely for b in boards), sum(len(b.words) for b in boards)
    count, _, rest = words_left(likely, remaining).partition(", ")
    number, _, noun = count.partition(" ")
    lines = [Line(number, Style.HEADLINE), Line(noun)] if is_headline else [Line(count)]
    lines += [Line(rest, Style.SMALL)] * bool(rest)
    words = [word for board in boards for word in plausible(board)]
    if spoilers and 1 < len(words) <= FEW_WORDS:
        lines.append(Line("  ".join(map(capitals, words)), Style.GOOD, is_optional=True))
    return tuple(lines)


def hint_section(hints: Sequence[Hint], *, offers: bool) -> Section:
    earlier = (Line(hint.text, Style.SMALL, is_optional=True) for hint in hints[:-1])
    latest = (Line(hint.text, Style.STRONG) for hint in hints[-1:])
    offer = {0: "Click for a hint", LEVELS - 1: "Click for a word to play"}.get(
        len(hints), "Click for another"
    )
    invitation = [Line(offer, Style.GOOD, tag=f"{len(hints) + 1} of {LEVELS}")] * (
        offers and len(hints) < LEVELS
    )
    return (*earlier, *latest, *invitation)


def typed_section(
    advisor: Advisor, position: Position, word: str, best: str, *, spoilers: bool, follows: bool
) -> Section:
    """The grade of the word in the row, against the `best` guess, and the clue that it ignores."""
    name = capitals(word) if spoilers else "Your word"
    boards = [histories[0] for histories in position.boards if not histories[0].is_won]
    slips = slips_of(word, boards[0]) if len(boards) == 1 else ()
    fault = ""
    if word not in advisor.lexicon:
        fault = "Not in the word list. A typo?"
    elif slips and position.hard and not obeys_hard_mode(word, boards[0].clues):
        fault = f"Hard mode forbids it: {ignored(slips)}."
    elif word in position.rejected:
        fault = "The game refused it."
    if fault:
        return (Line(name, Style.STRONG), Line(fault, Style.WARNING))
    grade = skill(*advisor.grade(position, [word, best]))
    if follows and grade < _SOUND:
        return (Line(name, Style.STRONG), Line("It follows the hint", Style.GOOD))
    verdict = next(text for least, text in _VERDICTS if grade >= least)
    lines = [
        Line(name, Style.STRONG, figure=f"skill {grade}"),
        Line(f"{verdict} {'probe' if slips else 'guess'}", Style.GOOD if grade >= _SOUND else Style.WARNING),
    ]
    if slips:
        is_fault = grade < _SOUND and not slips_of(best, boards[0])
        remark = f"{'It ignores a clue' if is_fault else 'It cannot win'}: {ignored(slips)}."
        lines.append(Line(remark, Style.WARNING if is_fault else Style.SMALL))
    return tuple(lines)


def review_content(review: Review, *, is_whole: bool = True) -> Content:
    heading = (
        caption("wordlebot review", hard=review.game.settings.hard),
        Line(review.result if is_whole else "Last row not seen", Style.TITLE),
        *[Line("Close the game's dialog for the result.", Style.SMALL)] * (not is_whole),
        Line(f"Skill {review.skill} · Luck {review.luck}"),
    )
    rows = []
    for turn, notes in zip(review.turns, review.notes, strict=True):
        word = capitals(turn.played.word) if review.spoilers else _DOT * len(turn.played.word)
        marks = turn.feedback[0] if len(turn.feedback) == 1 else ""
        left = f"{len(turn.words_left):,} left" if turn.words_left else ""
        grades = f"{turn.skill} · {turn.luck}"
        rows.append(
            (
                Line(word, Style.STRONG, left, grades, marks),
                Line(" ".join(notes), Style.SMALL, is_optional=True),
            )
        )
    closing = [Line(bot_game(review))] * bool(review.bot) + [Line("Click to close", Style.GOOD)]
    return Content((heading, *rows, tuple(closing)), is_wide=True)


def _tag(choice: Choice, label: str, best: Choice) -> str:
    kinds = [tag for kind, tag in _TAGS.items() if kind in label]
    # There is room for two remarks.
    return ", ".join([*kinds, *[f"loses {risk(choice.loss_chance)}"] * hides_risk(best, choice)][-2:])
