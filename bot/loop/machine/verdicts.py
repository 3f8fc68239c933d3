"""Takes in the game's verdict on a word, and what that teaches of the game."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.entry.keying import Submitting
from bot.loop.events import Event, Notice, Rejected
from bot.loop.lessons import Lessons, Sign
from bot.loop.machine import ending, hints
from bot.loop.machine.state import AwaitingReply, Choosing, Game, Moment, Paused, State, Step, Typing
from solver.game.alphabets import capitals

# Some games know only a few hundred words.
_MANY, _MOST_REFUSALS = 20, 80
_MOST_BUTTON_TRIES = 3


def scored(state: State, moment: Moment, *, was_entered: bool) -> Step:
    """A row has been scored: learn the game's pace, and which of the words given up in it were refused."""
    game, phase = state.playing, state.phase.resume if isinstance(state.phase, Paused) else state.phase
    lessons, slowest = game.lessons.despite(game.ledger.rows), game.keying.slowest_reply or 0
    if lessons is not game.lessons:
        slowest = max(slowest, moment.now - game.keying.first_entered_at, moment.settings.reply_seconds)
    elif isinstance(phase, AwaitingReply):
        slowest = max(slowest, _reply_time(phase, moment.now))
    is_ours = isinstance(phase, Typing | AwaitingReply) and phase.word == game.ledger.rows.words[-1]
    is_known = was_entered or (is_ours and game.contact.owns_row)
    keying = game.keying.after_reply(slowest, was_entered=was_entered if is_known else None)
    if isinstance(phase, AwaitingReply) and phase.probe and keying.submitting is Submitting.ENTER:
        # A row whose marks do not show may have sent itself before its Enter.
        keying = replace(keying, submitting=Submitting.ENTER_OR_ITSELF)
    events = _proved(lessons, game.ledger.rows.played - 1) if lessons is game.lessons else ()
    state = state.with_contact(needs_click=game.contact.needs_click or not game.entry.keeps_focus)
    if game.entry.by_button:
        # The next row may have a button of its own.
        state = state.with_game(screen_keys=None)
    return Step(
        state.with_game(lessons=replace(lessons, unproved=""), keying=keying, false_starts=0), (), events
    )


def _proved(lessons: Lessons, row: int) -> tuple[Rejected, ...]:
    """A message may only have said that the server is thinking. Then its word is scored first."""
    words = (r.word for r in lessons.refusals if (r.row, r.sign) == (row, Sign.NOTICE))
    return tuple(Rejected(word) for word in words if word not in lessons.unclear_words)


def _reply_time(phase: AwaitingReply, now: float) -> float:
    """A row that was hidden, or that only a test letter showed to be scored, does not tell."""
    is_unseen = phase.was_interrupted or phase.probe
    return (phase.replied_at or (phase.since if is_unseen else now)) - phase.since


def refused(state: State, moment: Moment, sign: Sign, *, may_be_lost: bool = False) -> Step:
    """The open row was not accepted. If its Enter may only have been lost, the word gets one more."""
    game, phase = state.playing, state.phase
    word = phase.word if isinstance(phase, Typing) else game.ledger.open_word
    # A refusal that came late shows a slow game, whose later silences need as long.
    delay = phase.noticed_at - phase.since if isinstance(phase, AwaitingReply) and phase.noticed_at else 0
    keying = replace(game.keying, slowest_reply=max(game.keying.slowest_reply or 0, delay))
    may_be_lost = may_be_lost or hints.may_hide_a_lost_key(game, word)
    needs_proof = _has_only_lost_letters(game)
    state = state.with_game(ledger=game.ledger.without_open_row(), keying=keying, false_starts=0)
    state = hints.covered(state).to(Choosing(), attempts=())
    if _had_an_unclear_letter(game):
        state = state.with_lessons(unclear_words=(*game.lessons.unclear_words, word))
        if not game.lessons.unclear_words:
            return Step(state)
    game = state.playing
    if may_be_lost and word not in game.lessons.retried:
        return Step(state.with_lessons(retried=game.lessons.retried | {word}))
    lessons = game.lessons.after_refusal(word, game.ledger.rows, sign, is_listed=game.lists(word))
    events = _telling(word, sign, lessons, state.language.code)
    if Rejected(word) in events and needs_proof:
        lessons, events = replace(lessons, unproved=word), ()
    if lessons.hard_signs == 1 and not game.lessons.hard_signs and not moment.settings.hard:
        events += (Notice("That looks like hard mode, so keeping to its rules."),)
    return Step(_with_way_of_sending(state.with_game(lessons=lessons), sign), (), events)


def _with_way_of_sending(state: State, sign: Sign) -> State:
    """Until a row has been scored, silence may mean that it takes the other of Enter and a button."""
    game = state.playing
    if game.keying.submitting is not Submitting.UNTRIED or not (game.needs_row and game.ledger.view.text):
        return state
    lessons, was_button = game.lessons, game.entry.by_button
    tries = lessons.button_tries + (was_button and sign is not Sign.SHOWN)
    is_mute = all(refusal.sign is Sign.SILENCE for refusal in lessons.refusals)
    by_button = tries < _MOST_BUTTON_TRIES and (sign is not Sign.SILENCE if was_button else is_mute)
    return state.with_game(entry=replace(game.entry, by_button=by_button)).with_lessons(button_tries=tries)


def withdrawn(state: State, word: str) -> Step:
    """The row has lost its paint again, so that was a flash of refusal."""
    game = state.playing
    lessons = game.lessons.after_refusal(word, game.ledger.rows, Sign.SHOWN, is_listed=game.lists(word))
    # The flash passed for a score, which stopped the clock on a game that refuses everything.
    keying = replace(game.keying, first_entered_at=min(game.keying.first_entered_at, game.keying.began_at))
    return Step(state.with_game(lessons=lessons, keying=keying), (), (Rejected(word),))


def _has_only_lost_letters(game: Game) -> bool:
    row = game.ledger.open_row
    return game.needs_row and not (row and row.saw_refusal)


def _had_an_unclear_letter(game: Game) -> bool:
    row = game.ledger.open_row
    pairs = zip(row.before.next_row, row.word, strict=False) if row and row.is_entered else ()
    return game.entry.shows_in_row and any(not (cell.is_certain or cell.shows(c)) for cell, c in pairs)


def _telling(word: str, sign: Sign, lessons: Lessons, lang: str) -> tuple[Event, ...]:
    if sign is Sign.SILENCE or word in lessons.unclear_words:
        fate = "got no answer" if sign is Sign.SILENCE else "was mistyped or refused"
        return (Notice(f"{capitals(word, lang)} {fate}, so trying another word."),)
    return (Rejected(word),) if sign is Sign.SHOWN else ()


def giving_up(state: State, moment: Moment) -> Step | None:
    game = state.playing
    count = game.refusals_in_row
    least, patience = (_MANY, timing.REFUSING_A_ROW) if game.ledger.rows.played else (2, timing.REFUSING_ALL)
    is_hopeless = count >= least and moment.now - game.keying.first_entered_at >= patience
    if not moment.settings.has_hands or not (is_hopeless or count >= _MOST_REFUSALS):
        return None
    cure = "give its word list with --words, or its language with --lang"
    if not game.entry.shows_in_row:
        cause = f"None of {count} words in a row reached a grid that can be read"
        return ending.stopped(state, f"{cause}; if the game refused them, {cure}.")
    if not game.ledger.rows.played and all(refusal.sign is Sign.SILENCE for refusal in game.lessons.refusals):
        button = "if a button sends its rows, give the board's place with --region"
        return ending.stopped(state, f"None of {count} words got an answer; {button}, and otherwise {cure}.")
    return ending.stopped(state, f"The game took none of {count} words in a row; {cure}.")
