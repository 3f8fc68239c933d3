"""The only source of "won" and "lost". What could not be seen is never evidence."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.interpret import Meaning, is_correct_by, is_green
from bot.loop import timing
from bot.loop.counsel.questions import Likeliest
from bot.loop.events import Evidence, Result, Turn
from bot.loop.rows.open_row import Fate, OpenRow
from bot.loop.rows.praise import Praise
from bot.loop.rows.reconcile import Ledger
from bot.loop.rows.scored import BEYOND_DOUBT, CREDIBLE, POSSIBLE, Rows, plausible
from bot.loop.scene.model import Scene
from bot.loop.scene.sight import is_uniform
from solver.game.position import History
from solver.game.rules import CORRECT, MARKS, PRESENT, Scoring, fits, usual_turns
from vision.slots.model import Look

# Shares of the belief in what the colours mean.
_LIKELY, _SURE_OF_GREEN = 0.9, 0.99
# On the Zipf scale: once in ten million words.
_KNOWN = 2.0


@dataclass(frozen=True)
class Outcome:
    result: Result
    evidence: Evidence
    turns: tuple[Turn, ...]
    """The whole game. Only a deduced win can have a last turn that was not read."""


def outcome(ledger: Ledger, scene: Scene, words: Likeliest | None, *, is_closed: bool) -> Outcome | None:
    """How the game has ended, or None if that is not known. Deduction needs the game's own words."""
    rows = ledger.rows
    if rows.win_chance >= POSSIBLE:
        turns = rows.turns(has_won=True)
        if rows.win_chance >= _LIKELY and _is_correct_by_colour(rows):
            return Outcome(Result.WON, Evidence.SEEN, turns)
        if _is_praise_borne_out(ledger, is_closed=is_closed) or (words and _no_other_word_fits(rows, words)):
            return Outcome(Result.WON, Evidence.DEDUCED, turns)
    elif rows.meanings and not ledger.is_unpainted and is_out_of_rows(ledger, scene):
        return Outcome(Result.LOST, Evidence.SEEN, rows.turns(has_won=False))
    elif last := _hidden_winning_turn(ledger, scene, words):
        return Outcome(Result.WON, Evidence.DEDUCED, (*rows.turns(has_won=False), last))
    return None


def may_be_an_anagram(rows: Rows, words: Likeliest | None) -> bool:
    """Whether the words speak as much for a game that swaps green and yellow as for a win."""
    if not rows.win_chance or len(rows.boards) > 1:
        return False
    histories = (history for meaning in rows.unfinished_meanings for history in meaning.boards[0])
    rivals = [history for history in histories if set(history.clues[-1].feedback) == {PRESENT}]
    if words is None:
        return bool(rivals)
    anagrams = [word for history in rivals for word in words.candidates(history).words]
    if rows.legend and not is_green(rows.boards[0][-1].looks[0]):
        # The legend may have been misread, so even a rare one counts.
        return bool(anagrams)
    answers = words.lexicon.answers
    return any(word in answers if rows.words[-1] in answers else _is_known(word, words) for word in anagrams)


def is_out_of_rows(ledger: Ledger, scene: Scene) -> bool:
    """Whether every row of the game is seen to be used."""
    played, limit = ledger.rows.played, ledger.bearings.row_limit
    usual = usual_turns(len(ledger.rows.boards))
    if ledger.is_provisional or ledger.view.active or played < (limit or 1):
        return False
    is_all = played == limit and ledger.bearings.is_whole
    if scene.has_room_below and (played == limit == usual or (is_all and len(ledger.rows.boards) == 1)):
        return True
    # It may have more rows below the fold, or add one late, so the bare page has to stay in view.
    is_bare = ledger.view.is_clear and scene.calm.steady >= timing.AFTERMATH
    return is_bare and (
        scene.has_room_below and bool(limit) if played < usual else scene.has_room_below or is_all
    )


def _is_praise_borne_out(ledger: Ledger, *, is_closed: bool) -> bool:
    """An advert can praise too. It turns no row green, and a game goes on taking keys under it."""
    rows, praise = ledger.rows, ledger.praise
    if rows.win_chance < CREDIBLE or not praise.came_with(rows.played):
        return False
    return is_closed or praise.is_games_own or all(is_green(board[-1].looks[0]) for board in rows.boards)


def _is_correct_by_colour(rows: Rows) -> bool:
    """One strange colour may be all absent, or an anagram's, until something vouches for it."""
    if not rows.unfinished_meanings or (rows.win_chance >= BEYOND_DOUBT and rows.played > 1):
        return True
    looks = [board[-1].looks[0] for board in rows.boards]
    told = [is_correct_by(rows.legend, look) for look in looks]
    is_usual = rows.win_chance >= _SURE_OF_GREEN and rows.played > 1 and all(map(is_green, looks))
    return is_usual or all(told) or (False not in told and all(map(rows.reader.is_correct_colour, looks)))


def _no_other_word_fits(rows: Rows, words: Likeliest) -> bool:
    """A rare word is no likelier than an anagram of it that the list lacks, so it proves nothing."""
    return _is_known(rows.words[-1], words) and not any(
        _has_words(m, words) for m in rows.unfinished_meanings
    )


def _has_words(meaning: Meaning, words: Likeliest) -> bool:
    return all(any(h.is_won or words.candidates(h).words for h in board) for board in meaning.boards)


def _is_known(word: str, words: Likeliest) -> bool:
    lexicon = words.lexicon
    return word in lexicon.answers or (word in lexicon and lexicon.frequency[lexicon.index[word]] >= _KNOWN)


def _hidden_winning_turn(ledger: Ledger, scene: Scene, words: Likeliest | None) -> Turn | None:
    """A hidden row's turn, if the tiles that showed leave it the only answer, or the game says that it is."""
    row, rows = ledger.open_row, ledger.rows
    if row is None or ledger.fate is not Fate.UNKNOWN or row.saw_refusal or scene.calm.steady < timing.DIALOG:
        return None
    meanings = plausible(rows.unfinished_meanings)
    unsolved = {n for m in meanings for n, accounts in enumerate(m.boards) if not accounts[0].is_won}
    if len(unsolved) != 1 or (ledger.view.is_whole and not row.is_missing_from(ledger.view)):
        return None
    (board,) = unsolved
    hidden = _Hidden(row, row.glimpsed(rows).get(board, {}), board, meanings, rows)
    feedback = tuple(CORRECT * len(row.word) * (n == board) for n in range(len(rows.boards)))
    return Turn(row.word, feedback) if _is_deduced(hidden, ledger, words) else None


class _Hidden(NamedTuple):
    """A row that went from view, on the only board that is unsolved."""

    row: OpenRow
    looks: dict[int, Look]
    """By column, the tiles that were seen scored."""
    board: int
    meanings: list[Meaning]
    rows: Rows

    @property
    def accounts(self) -> list[History]:
        return [account for meaning in self.meanings for account in meaning.boards[self.board]]


def _is_deduced(hidden: _Hidden, ledger: Ledger, words: Likeliest | None) -> bool:
    return (
        _has_won(hidden, ledger.praise, words)
        or (words is not None and _has_ended_in_praise(hidden, ledger, words))
        or _is_correct_beside_praise(hidden, ledger)
    )


def _has_won(hidden: _Hidden, praise: Praise, words: Likeliest | None) -> bool:
    word = hidden.row.word
    if not is_uniform(tuple(hidden.looks.values())):
        return False
    if hidden.row.was_hailed:
        return any(all(fits(clue, word, Scoring.UNKNOWN) for clue in one.clues) for one in hidden.accounts)
    if all(_is_spelt_out(hidden, meaning) for meaning in hidden.meanings):
        return True
    if words is None:
        return False
    is_praised = praise.is_games_own and praise.came_with(hidden.rows.played + 1)
    if is_praised and {left for one in hidden.accounts for left in words.candidates(one).words} == {word}:
        return True
    return _is_only_answer(hidden, words)


def _is_correct_beside_praise(hidden: _Hidden, ledger: Ledger) -> bool:
    """Whether praise cuts across a row that still shows most letters, and the correct fill on each tile."""
    cells, word, rows = ledger.view.next_row, hidden.row.word, hidden.rows
    if not (ledger.view.is_trusted and ledger.praise.came_outright_with(rows.played + 1)):
        return False
    fills = [Look(cell.look.fill, cell.look.fill) for cell in cells]
    return 2 * sum(cell.shows(letter) for cell, letter in zip(cells, word, strict=False)) > len(word) and all(
        rows.has_seen(fill) and _marks_of(fill, meaning, rows) == {CORRECT}
        for fill in fills
        for meaning in hidden.meanings
    )


def _has_ended_in_praise(hidden: _Hidden, ledger: Ledger, words: Likeliest) -> bool:
    """Whether the one known word left got praise in place of its row, though rows were to spare."""
    row, view = hidden.rows.played + 1, ledger.view
    # A cover may be an advert's.
    is_hidden = not view.is_trusted and ledger.praise.is_games_own
    is_gone = view.is_emptied or is_hidden or hidden.row.is_missing_from(view)
    is_praised = ledger.praise.came_outright_with(row)
    if not (is_gone and row < ledger.row_limit and is_praised) or hidden.looks:
        return False
    left = {word for account in hidden.accounts for word in words.candidates(account).words}
    return {word for word in left if _is_known(word, words)} == {hidden.row.word}


def _is_only_answer(hidden: _Hidden, words: Likeliest) -> bool:
    """Only a game's own list shows that no other word exists, and a rare word may be one that it lacks."""
    word, looks = hidden.row.word, hidden.looks
    if not looks or not words.lexicon.is_exact or word not in words.lexicon.answers:
        return False
    if not all(_has_words(meaning, words) for meaning in hidden.meanings):
        return False  # The secret may well be missing from the list.
    answers = (
        answer
        for meaning in hidden.meanings
        for mark in _marks_of(next(iter(looks.values())), meaning, hidden.rows)
        for account in meaning.boards[hidden.board]
        for answer in words.candidates(account).words
        if all(_may_get(word, place, mark, answer) for place in looks)
    )
    return next(answers, None) == word and all(answer == word for answer in answers)


def _is_spelt_out(hidden: _Hidden, meaning: Meaning) -> bool:
    """Whether each letter was seen correct in its place: in this row, in one before, or on its key."""
    row, looks, board, _, rows = hidden
    if any(_marks_of(look, meaning, rows) != {CORRECT} for look in looks.values()):
        return False
    clues = meaning.boards[board][0].clues
    placed = {
        (at, clue.word[at]) for clue in clues for at, mark in enumerate(clue.feedback) if mark == CORRECT
    }

    def has_turned(letter: str) -> bool:
        """A key tells of one place only if the word has its letter once, and no earlier row had it right."""
        fill = (row.keys or {}).get(letter)
        if (
            not fill
            or len(rows.boards) > 1
            or row.word.count(letter) > 1
            or any(letter == c for _, c in placed)
        ):
            return False
        key = Look(fill, fill)
        if rows.has_seen(key):
            return _marks_of(key, meaning, rows) == {CORRECT}
        return rows.reader.is_correct_colour(key)

    unseen = [(at, letter) for at, letter in enumerate(row.word) if (at, letter) not in placed]
    return bool(unseen or looks) and all(at in looks or has_turned(letter) for at, letter in unseen)


def _may_get(word: str, place: int, mark: str, answer: str) -> bool:
    """Whether any rule for repeated letters could mark this tile so."""
    letter = word[place]
    if mark == CORRECT or letter == answer[place]:
        return mark == CORRECT and letter == answer[place]
    return letter in answer if mark == PRESENT else letter not in answer or word.count(letter) > 1


def _marks_of(look: Look, meaning: Meaning, rows: Rows) -> set[str]:
    """What a tile of this look can mean, going by the rows before."""
    known = [
        (old, mark)
        for scored, accounts in zip(rows.boards, meaning.boards, strict=True)
        for row, clue in zip(scored, accounts[0].clues, strict=True)
        for old, mark in zip(row.looks, clue.feedback, strict=True)
    ]
    return {mark for old, mark in known if old.resembles(look)} or set(MARKS) - {mark for _, mark in known}
