"""The best guess for a game in progress."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

import numpy as np

from solver.errors import InvalidInputError
from solver.game.alphabets import normalised
from solver.game.kinds import Family
from solver.game.patterns import Indices, decode, partition
from solver.game.position import Advice, Candidates, Choice, History, Position
from solver.game.rules import Scoring, usual_turns
from solver.policy import greedy, joint, single
from solver.policy.appraisal import Appraiser, Outlook
from solver.policy.appraised import key_of, known_outlooks
from solver.policy.board import Board
from solver.policy.book import Book, fingerprint, load_book
from solver.policy.budget import Effort
from solver.policy.information import information, win_chances
from solver.policy.safe import SafePlay
from solver.policy.shortlist import DIGITS, Kinds, Shortlist, by_figures, by_ranking, unbeaten
from solver.policy.strategies import NAMES, SEARCHING
from solver.policy.turn import Sieve, Turn, check_length, open_accounts, rows_played
from solver.words.lexicon import Lexicon

_LEAST_OVERLAP_WITH_BOOK, _LEAST_OVERLAP_WITH_FIGURES = 0.9, 0.995
_FEWEST_WORDS_FOR_FIGURES, _SECONDS_FOR_FIGURES = 150, (0.5, 1)
"""With this many words and about this long to think, the listed figures choose as well as a search does."""
_RANKED = 500
"""A greedy strategy's best guesses, among which to find an everyday word and a possible answer."""


class Advisor:
    """Chooses guesses from one lexicon, by one strategy. The same position always gets the same guess."""

    def __init__(
        self,
        lexicon: Lexicon,
        strategy: str = "optimal",
        openers: Sequence[str] = (),
        think_seconds: float = 0.7,
        *,
        use_book: bool = True,
        everyday: bool = False,
    ) -> None:
        """`openers` are played first whatever the feedback, and `think_seconds` bounds each search."""
        if strategy not in NAMES:
            raise InvalidInputError(f"There is no strategy '{strategy}'; use one of {', '.join(NAMES)}.")
        if not think_seconds >= 0:
            raise InvalidInputError(f"The time to think must be 0 seconds or more, not {think_seconds}.")
        self.lexicon = lexicon
        self.strategy = strategy
        self.openers = _checked_openers(openers, lexicon)
        self.everyday = everyday
        self._think_seconds = think_seconds
        self._use_book = use_book
        self._sieve = Sieve(lexicon)
        self._safe = SafePlay(self._sieve) if strategy == "safe" else None
        self._books: dict[bool, Book] = {}
        self._fingerprint = cache(partial(fingerprint, self._sieve))
        self._choice: str | None = None
        """The guess, where it was made before this advisor was."""
        self._last_guess: tuple[object, str] | None = None
        self._appraiser = lru_cache(maxsize=1)(self._new_appraiser)
        self._widened = lru_cache(maxsize=8)(self._new_widened)

    def candidates(self, history: History) -> Candidates:
        """The accepted words that fit, likeliest first."""
        sieve = self._at(Position(((history,),)))._sieve
        return sieve.candidates(sieve.board([history]))

    def chances(self, history: History) -> dict[str, float]:
        """Each of the candidates, in their order, with its chance of being the answer."""
        own = self._at(Position(((history,),)))
        board = own._sieve.board([history])
        return own._chances(board) if len(board) else {}

    def odds(self, position: Position) -> tuple[dict[str, float], ...]:
        """For each open board, `chances` over all its accounts and without the rejected words."""
        own = self._at(position)
        return tuple(map(own._chances, own._sieve.turn(position).fitting))

    def groups(
        self, guess: str, answers: Sequence[str], scoring: Scoring = Scoring.STANDARD
    ) -> dict[str, list[str]]:
        """Accepted words, by the feedback that any guess would get from them."""
        if not all(word in self.lexicon for word in answers):
            return Advisor(self.lexicon.including(answers)).groups(guess, answers, scoring)
        rows = np.array([self.lexicon.index[word] for word in answers], np.intp)
        codes = self._sieve.board([History()]).patterns.row(guess, rows, scoring)
        return {decode(code, len(guess)): self._spelt(rows[part]) for code, part in partition(codes).items()}

    def everyday_words(self) -> frozenset[str]:
        """The words that `everyday` keeps to."""
        return self._everyday_words

    def without_openers(self) -> "Advisor":
        """The same advisor, free to choose from the first guess on."""
        free = copy(self)
        free.openers = ()
        return free

    def guess(self, position: Position | Sequence[History], *, clocked: bool = True) -> str:
        """The best guess alone. Unless `clocked`, a slow processor is given the time to finish its search."""
        position = self._as_asked(position)
        if (own := self._at(position)) is not self:
            return own.guess(position, clocked=clocked)
        # Advice, a hint and a grade all ask about the position in hand.
        question = (position, self.openers, clocked)
        if (last := self._last_guess) is None or last[0] != question:
            last = self._last_guess = (question, self._guess(position, self._sieve.turn(position), clocked))
        return last[1]

    def advise(self, position: Position | Sequence[History], top: int = 1) -> Advice:
        """The best `top` guesses, and each board's candidates. Raises NoWordFitsError."""
        position = self._as_asked(position)
        if (own := self._at(position)) is not self:
            return own.advise(position, top)
        appraiser = self._appraiser(position)
        turn = appraiser.turn
        listed = self._shortlist(position, appraiser, self.guess(position), max(top, 1))
        words = [*listed.top, *filter(None, listed.of_kinds)]
        choices = dict(
            zip(words, self._graded(turn, words, [listed.outlooks[w] for w in words]), strict=True)
        )
        if not self._is_greedy:
            least = choices[words[0]].score
            choices = {word: replace(c, score=max(c.score, least)) for word, c in choices.items()}
        fitting = iter(turn.fitting)
        boards = (
            self._sieve.candidates(next(fitting)) if open_accounts(histories) else Candidates((), 0)
            for histories in position.boards
        )
        everyday, answer = (choices.get(word or "") for word in listed.of_kinds)
        guaranteed = self.guarantees(position, words[0]) if self._safe else None
        return Advice(
            tuple(choices[word] for word in listed.top), tuple(boards), everyday, answer, guaranteed
        )

    def guarantees(self, position: Position, guess: str) -> bool:
        """Whether this guess, and the `safe` strategy after it, wins every accepted word in time."""
        position = self._as_asked(position)
        has_more_openers = len(rows_played(position)) + 1 < len(self.openers)
        if not self._safe or has_more_openers:
            return False
        return self._safe.holds(position, self._sieve.turn(position), guess)

    def grade(self, position: Position, words: Sequence[str]) -> tuple[Choice, ...]:
        """What each word promises, accepted or not, on the same scale as `advise`."""
        words = [self.lexicon.spelling(normalised(word, self.lexicon.lang)) for word in words]
        for word in words:
            check_length(word, self.lexicon)
        if not words:
            return ()
        own = self._at(position := self._as_asked(position))
        appraiser = own._appraiser(position)
        return own._graded(appraiser.turn, words, appraiser.outlooks(words))

    def _at(self, position: Position) -> "Advisor":
        """This advisor; or, where any letters are accepted, one whose words include what fits so far."""
        lexicon = self.lexicon
        is_open = lexicon.kind is not None and lexicon.kind.family is Family.ANY and not lexicon.answers_given
        is_begun = bool(position.boards) and all(position.boards)
        is_opening = is_begun and not rows_played(position) and bool(self.openers)
        return self._widened(position) if is_open and is_begun and not is_opening else self

    def _new_widened(self, position: Position) -> "Advisor":
        from solver.policy.free import free_guess  # Late, as few games need these.
        from solver.words.unlisted import likely_answers

        boards = list(filter(None, map(open_accounts, position.boards)))
        for accounts in boards:
            self._sieve.board(accounts)  # It checks the clues.
        answers = [likely_answers(self.lexicon, accounts, position.rejected) for accounts in boards]
        chances = {word: chance for each in answers for word, chance in each.items()}
        played = len(rows_played(position))
        is_bound = position.hard or position.prefer_common or self._is_greedy or played < len(self.openers)
        is_free = len(boards) == 1 and chances and not is_bound
        turns = usual_turns() - played if position.turns_left is None else position.turns_left
        choice = [free_guess(chances, turns, position.rejected | self.lexicon.excluded)] if is_free else []
        lexicon = replace(self.lexicon.including([*chances, *choice]), chances=chances, kind=None)
        own = Advisor(lexicon, self.strategy, self.openers, self._think_seconds, use_book=False)
        own._choice = next(iter(choice), None)
        own._everyday_words = self._everyday_words
        return own

    def _guess(self, position: Position, turn: Turn, clocked: bool) -> str:
        if fixed := self._choice or self._opener(position, turn):
            return fixed
        if self._is_greedy:
            return self._spelt(greedy.shortlist(self.strategy, turn, 1))[0]
        if self._safe and self._use_book and (move := self._safe.move(position, turn)):
            return move
        if len(turn.boards) > 1:
            return self.lexicon.words[joint.choose(turn) if rows_played(position) else joint.opener(turn)]
        effort = Effort(self._think_seconds, clocked)
        return self._book_move(position, turn) or self._searched(position, turn, effort)

    def _opener(self, position: Position, turn: Turn) -> str | None:
        """The first opener that is unplayed and allowed, while the game is in its first rows."""
        if len(rows_played(position)) >= len(self.openers) or turn.turns == 1:
            return None
        return next((word for word in self.openers if self.lexicon.index[word] in turn.playable), None)

    def _book_move(self, position: Position, turn: Turn) -> str | None:
        history = position.boards[0][0]
        as_usual = len(position.boards) == 1 and turn.turns == usual_turns(1) - len(history.clues)
        if not self._use_book or not as_usual or history.scoring is not Scoring.STANDARD:
            return None
        if position.hard not in self._books:
            self._books[position.hard] = load_book(self._book_sieve, position.hard)
        move = self._books[position.hard].move(history.clues)
        if move is None or self.lexicon.index[move] not in (
            turn.guesses if position.prefer_common else turn.playable
        ):
            return None
        if not history.clues:
            # No search within the budget finds as good an opener, even for a somewhat different list.
            return move
        if self.lexicon.past:
            return None
        # Words ruled out and other accounts of the board change the candidates that the book planned for.
        planned = self._book_sieve.in_play(self._book_sieve.board([history]))
        return move if planned.overlap(turn.boards[0]) >= _LEAST_OVERLAP_WITH_BOOK else None

    @cached_property
    def _book_sieve(self) -> Sieve:
        """The words as a book knows them: with none excluded, and none played before."""
        if not self.lexicon.excluded and not self.lexicon.past:
            return self._sieve
        return Sieve(replace(self.lexicon, excluded=frozenset(), past=frozenset()))

    @property
    def _is_greedy(self) -> bool:
        return self.strategy not in SEARCHING

    @cached_property
    def _everyday_words(self) -> frozenset[str]:
        return frozenset(self._spelt(self._sieve.turn(Position(prefer_common=True)).guesses))

    def _as_asked(self, position: Position | Sequence[History]) -> Position:
        if not isinstance(position, Position):
            position = Position(tuple((history,) for history in position))
        return replace(position, prefer_common=True) if self.everyday else position

    def _chances(self, board: Board) -> dict[str, float]:
        in_play = self._sieve.in_play(board)
        chances = dict(zip(self._spelt(in_play.words), in_play.chances.tolist(), strict=True))
        return {word: chances.get(word, 0.0) for word in self._sieve.candidates(board).words}

    def _new_appraiser(self, position: Position) -> Appraiser:
        turn, key = self._sieve.turn(position), key_of(position)
        if key is None or not self._use_book:
            return Appraiser(turn, self._think_seconds)
        known = known_outlooks(self._fingerprint(position.hard), key)
        if position.rejected:
            planned = self._sieve.in_play(self._sieve.board(position.boards[0]))
            if planned.overlap(turn.boards[0]) < _LEAST_OVERLAP_WITH_FIGURES:
                known = {}
        return Appraiser(turn, self._think_seconds, known)

    def _kinds(self, turn: Turn) -> Kinds:
        answers = {word for board in turn.boards for word in self._spelt(board.leaders().words)}
        return Kinds(self._everyday_words, answers)

    def _searched(self, position: Position, turn: Turn, effort: Effort) -> str:
        """The best guess on one board, off the book."""
        hurried, leisurely = _SECONDS_FOR_FIGURES
        if len(turn.boards[0]) < _FEWEST_WORDS_FOR_FIGURES or effort.seconds < hurried or turn.turns == 1:
            return self.lexicon.words[single.choose(turn, effort)]
        # Given answers are few enough for the search to find the very best guess in the usual time.
        searches = effort.seconds > leisurely or self.lexicon.answers_given
        chosen = self.lexicon.words[single.choose(turn, effort)] if searches else None
        return unbeaten(self._appraiser(position), chosen, self._kinds(turn))

    def _shortlist(self, position: Position, appraiser: Appraiser, chosen: str, count: int) -> Shortlist:
        turn = appraiser.turn
        if self._is_greedy:
            ranking = self._spelt(greedy.shortlist(self.strategy, turn, max(count, _RANKED)))
            return by_ranking(appraiser, [chosen, *ranking], count, self._kinds(turn))
        is_fixed = self.strategy == "safe" or chosen in (self._choice, self._opener(position, turn))
        return by_figures(appraiser, chosen, count, self._kinds(turn), is_fixed=is_fixed)

    def _graded(self, turn: Turn, words: Sequence[str], outlooks: Sequence[Outlook]) -> tuple[Choice, ...]:
        costs = [outlook.cost for outlook in outlooks]
        scores = greedy.scores_of(self.strategy, turn, words).tolist() if self._is_greedy else costs
        rows = [self.lexicon.index.get(word, -1) for word in words]
        bits = np.sum([information(board, words) for board in turn.boards], axis=0)
        wins = 1 - np.prod([1 - np.array(win_chances(board, rows)) for board in turn.boards], axis=0)
        _, guesses, losses = np.array(outlooks).T
        # Adding zero turns -0.0 into 0.0.
        figures = np.array([scores, guesses, bits, wins, losses], float).round(DIGITS) + 0.0
        return tuple(Choice(word, *row) for word, row in zip(words, figures.T.tolist(), strict=True))

    def _spelt(self, rows: Indices) -> list[str]:
        return [self.lexicon.words[row] for row in rows.tolist()]


def _checked_openers(openers: Sequence[str], lexicon: Lexicon) -> tuple[str, ...]:
    words = tuple(
        lexicon.spelling(normalised(word)) for word in ([openers] if isinstance(openers, str) else openers)
    )
    for word in words:
        if len(word) != lexicon.length:
            fault = f"does not have {lexicon.length} letters"
        elif word not in lexicon:
            fault = "is not an accepted word"
        elif word in lexicon.excluded:
            fault = "is excluded"
        elif words.count(word) > 1:
            fault = "is given twice"
        else:
            continue
        raise InvalidInputError(f"The opener '{word}' {fault}; choose another.")
    return words
