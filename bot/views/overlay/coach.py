"""Turns a dry run's events, and clicks, into what the panel says. It knows no window."""

from dataclasses import replace

from msgspec import structs

from bot.coach.hints import LEVELS, Hint, hint_for
from bot.config import Config
from bot.loop.events import End, Event, Notice, Rejected, Suggestion, Turn, Typed
from bot.solving import advisor_for
from bot.text.terminal import capitals, use_language
from bot.views.overlay import sections
from bot.views.overlay.content import Content, Line, Section, Style
from solver.advice.advisor import Advisor
from solver.errors import SolverError
from solver.game.position import Candidates, Position
from solver.game.rules import Clue

_OFFER_OF_A_GRADE = Line("Click to grade your word", Style.GOOD)
_THINKING = sections.caption("wordlebot is thinking…")


class Coach:
    def __init__(self, config: Config) -> None:
        self._config = config.for_coach
        self._typed: Typed | None = None
        self._spoilers = not config.overlay.spoiler_free
        self._suggestion: Suggestion | None = None
        self._main: tuple[Section, ...] = ()
        self._hints: list[Hint] = []
        self._remark: Section = ()
        """On the word in the row, or on the one that was just refused."""
        self._is_remark_on_refusal = False

    @property
    def content(self) -> Content | None:
        offers = self._remark != (_OFFER_OF_A_GRADE,)
        hints = sections.hint_section(self._hints, offers=offers) if self._gives_hints else ()
        # Even the count of words is a hint, so it waits to be asked for.
        main = self._main if self._spoilers or self._hints else tuple(part[:1] for part in self._main)
        return Content((*main, hints, self._remark)) if main else None

    def take(self, event: Event) -> None:
        match event:
            case Suggestion():
                self._advise(event)
            case Typed(word=""):
                self._typed, self._remark = None, self._remark if self._is_remark_on_refusal else ()
            case Typed(word, position):
                self._typed, self._is_remark_on_refusal = event, False
                self._remark = self._grade(word, position) if self._spoilers else (_OFFER_OF_A_GRADE,)
            case Rejected(word):
                if self._spoilers and self._suggestion and self._suggestion.guess == word:
                    self._main = ((_THINKING,),)
                name = capitals(word) if self._spoilers else "that word"
                self._remark = (Line(f"The game refused {name}.", Style.WARNING),)
                self._is_remark_on_refusal = True
            case Turn():
                self._clear(self._count_after(event))
            case Notice(is_dead_end=True):
                self._clear(
                    ((sections.caption("wordlebot"), Line("No word in the list fits", Style.WARNING)),)
                )
            case End():
                self._clear(())

    def click(self) -> None:
        """Ask for the grade of the word in the row, or else for the next hint."""
        if self._typed and self._remark == (_OFFER_OF_A_GRADE,):
            self._remark = self._grade(self._typed.word, self._typed.position)
        elif self._suggestion and self._gives_hints and len(self._hints) < LEVELS:
            suggestion = self._suggestion
            self._hints.append(hint_for(self._advisor(suggestion), suggestion.position, len(self._hints) + 1))

    @property
    def _gives_hints(self) -> bool:
        return self._suggestion is not None and not self._spoilers

    def _advisor(self, suggestion: Suggestion) -> Advisor:
        solver = self._config.solver
        settings = structs.replace(solver, lang=suggestion.lang, words=suggestion.words or solver.words)
        return advisor_for(settings, len(suggestion.guess))

    def _clear(self, main: tuple[Section, ...]) -> None:
        self._main, self._suggestion, self._hints, self._remark = main, None, [], ()

    def _advise(self, suggestion: Suggestion) -> None:
        use_language(suggestion.lang)
        earlier, position = self._suggestion, suggestion.position
        level = len(self._hints) if earlier and earlier.position.boards == position.boards else 0
        self._suggestion, self._hints, self._typed = suggestion, [], None
        # A refused word changes the chances, so the hints that were given are made again.
        for _ in range(level):
            self.click()
        count = sections.count_section(
            suggestion.boards, is_headline=not self._spoilers, spoilers=self._spoilers
        )
        if self._spoilers:
            advice = self._advisor(suggestion).advise(position, 1 + self._config.overlay.alternatives)
            self._main = (*sections.advice_sections(advice, hard=position.hard), count)
        else:
            self._main = ((sections.caption("wordlebot", hard=position.hard), *count),)

    def _grade(self, word: str, position: Position) -> Section:
        if (suggestion := self._suggestion) is None:
            return ()
        advisor = self._advisor(suggestion)
        try:
            is_opener = suggestion.guess in advisor.openers
            best = advisor.without_openers().guess(position) if is_opener else suggestion.guess
            follows = any(hint.is_followed_by(word) for hint in self._hints)
            return sections.typed_section(
                advisor, position, word, best, spoilers=self._spoilers, follows=follows
            )
        except SolverError:
            return ()

    def _count_after(self, turn: Turn) -> tuple[Section, ...]:
        """The words that a row leaves, to show at once while the next guess is worked out."""
        suggestion = self._suggestion
        if suggestion is None or not turn.is_sure or len(turn.feedback) != len(suggestion.position.boards):
            return ((_THINKING,),)
        boards: list[Candidates] = []
        for (history, *_), feedback in zip(suggestion.position.boards, turn.feedback, strict=True):
            if feedback and not (clue := Clue(turn.word, feedback)).is_win:
                boards.append(
                    self._advisor(suggestion).candidates(replace(history, clues=(*history.clues, clue)))
                )
        if not any(board.words for board in boards):
            return ((_THINKING,),)
        return ((_THINKING, *sections.count_section(boards, is_headline=True, spoilers=False)),)
