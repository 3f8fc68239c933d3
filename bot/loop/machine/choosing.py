"""Picks the next word: a probe for the language, the solver's guess, or a last resort."""

from dataclasses import replace

from bot.interpret import languages
from bot.loop import guesses, timing
from bot.loop.actions import Wait
from bot.loop.events import Notice, Suggestion
from bot.loop.machine import ending, language, pausing, turning, watching
from bot.loop.machine.focusing import is_misread
from bot.loop.machine.state import AwaitingReply, Choosing, Moment, Probing, State, Step, Turning, Typing
from bot.loop.outcome import is_out_of_rows
from bot.loop.rows.scored import CREDIBLE, POSSIBLE
from bot.loop.scene.requests import ReadPages, Survey
from solver.game.position import Candidates
from solver.game.rules import ABSENT

_REFUSALS_BEFORE_LOOKING_AGAIN = 2
_POSTS_WHEN_PERHAPS_OVER = 3
_LAST_RESORTS = 60
_NO_WORD = (
    "No word in the list fits the board; give the game's language with --lang, or its word list with --words."
)
_UNCLEAR_END = "The game seems over, but its colours do not show who won; pin a palette in the config."
_OFF_THE_BOOK = "The game has left the safe book, so a rare word could now be lost."


def advance(state: State, phase: Choosing, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    rows = game.ledger.rows
    if turning.is_due(game):
        return Step(state.to(Turning()))
    may_retest = game.lessons.given and not game.lessons.has_retested_given
    if may_retest and any(turn.feedback[0].startswith(ABSENT) for turn in rows.turns()):
        # A given letter is never absent, so either its Backspaces were only lost or the colours mislead.
        return Step(state.with_game(lessons=replace(game.lessons, given="", has_retested_given=True)))
    refusals = len(game.lessons.refused_in(rows.played))
    # The page may yet say that the game is won, which spares it a key after its end.
    awaits_praise = moment.settings.has_hands and rows.win_chance >= CREDIBLE and not refusals
    if awaits_praise and (waiting := _lingering(state, phase, moment, timing.END_DIALOG)):
        return waiting
    if game.is_owed_a_row and (waiting := _lingering(state, phase, moment, game.keying.reply_seconds(0))):
        return waiting
    if is_out_of_rows(game.whole, scene):
        return ending.stopped(state, _UNCLEAR_END)
    if not game.ledger.view.next_row and not game.keying.box and rows.played >= guesses.row_limit(game.whole):
        return _without_a_row(state, moment)
    if game.keying.box and rows.win_chance >= CREDIBLE and refusals >= _POSTS_WHEN_PERHAPS_OVER:
        return ending.stopped(state, _UNCLEAR_END)
    if refusals and refusals % _REFUSALS_BEFORE_LOOKING_AGAIN == 0 and not phase.has_looked:
        if scene.finds is None:
            return Step(state, (Survey(is_urgent=True),))
        if is_misread(game, scene.finds):
            return ending.leave(state, moment)
        state = state.to(phase := replace(phase, has_looked=True))
    # The first guess does not wait for the page to be read, unless no second may follow it.
    if rows.played or game.lessons.refusals or game.keying.box or game.lessons.ignored_letters:
        state, requests = language.study(state, moment)
        if requests:
            return Step(state, requests)
    if not game.ledger.praise.was_asked and not all(turn.is_final for turn in rows.turns()):
        # In these colours it may take new praise to show a win, so the page must be known without it.
        return Step(state, (ReadPages(game.window, is_urgent=True),))
    step = language.adopt_likeliest(state, moment)
    if step.actions and rows.played and game.advice is None and state.earlier is None:
        # The rows were read by another alphabet.
        return ending.leave(step.state, moment).asking(*step.actions).after(*step.events)
    return _choose(step.state, phase, moment).asking(*step.actions).after(*step.events)


def _lingering(state: State, phase: Choosing, moment: Moment, seconds: float) -> Step | None:
    since = moment.now if phase.stuck_since is None else phase.stuck_since
    is_early = moment.now - since < seconds
    return (
        Step(state.to(replace(phase, stuck_since=since)), (Wait(timing.SLOWEST_POLL),)) if is_early else None
    )


def _choose(state: State, phase: Choosing, moment: Moment) -> Step:
    game, settings = state.playing, moment.settings
    advisor = moment.knowledge.advisor(state.signs.vocabulary, game.length)
    is_only_try = game.keying.is_box_in_doubt and not game.ledger.rows.played
    probe = _probe(state, moment, is_only_try=is_only_try and not advisor.openers)
    advice = guesses.suggest(
        game.whole, game.lessons, advisor, settings, probe=probe, is_only_try=is_only_try
    )
    if settings.has_hands and (advice is None or guesses.is_unlisted(game.whole, game.lessons, advisor)):
        advice = _last_resort(state, moment) or advice
    is_free_to_choose = advice is None or (
        settings.detects_language and not advisor.openers[game.whole.rows.played :]
    )
    if settings.has_hands and is_free_to_choose and (word := _free_resort(state, moment)):
        advice = Suggestion(word, advice.boards if advice else (Candidates((), 0),))
    if advice is None and settings.has_hands:
        # The last row may have been read before its colours were final.
        if waiting := _lingering(state, phase, moment, timing.AFTERMATH):
            return waiting
        is_perhaps_won = game.ledger.rows.win_chance >= POSSIBLE
        return ending.stopped(
            state, _UNCLEAR_END if is_perhaps_won else _NO_WORD, no_word_fits=not is_perhaps_won
        )
    if advice and not game.keying.box and not game.needs_row:
        return Step(state.to(Probing(advice.guess)))
    state, turns = ending.telling_rows(state)
    state, placed = (state, ()) if settings.has_hands else watching.placing(state)
    events = [*placed, *turns]
    if advice is None:
        events.append(Notice(_NO_WORD, is_dead_end=True))
    else:
        advice = replace(advice, lang=state.signs.lang, words=state.signs.words)
        events += [advice] if turns or advice != game.advice else []
        if advice.guaranteed is False and (game.advice is None or game.advice.guaranteed is not False):
            events.append(Notice(_OFF_THE_BOOK))
    state = state.with_game(advice=advice, advised_on=game.ledger.rows.boards)
    turn = (
        Typing(advice.guess, moment.now) if advice and settings.has_hands else AwaitingReply("", moment.now)
    )
    return Step(state.to(turn), (), tuple(events))


def _probe(state: State, moment: Moment, *, is_only_try: bool) -> str | None:
    """A refusal costs no turn, so while the language is in doubt a word may be chosen to settle it."""
    game = state.playing
    refusals = game.lessons.refusals
    # Hard mode may refuse every probe, so the solver's own words get every other try.
    is_barred = game.lessons.hard_signs > 0 and len(refusals) % 2 == 0
    is_due = is_only_try or (bool(refusals) and not is_barred)
    if not (moment.settings.has_hands and moment.settings.detects_language and is_due) or state.signs.kind:
        return None
    word = (languages.safest_opener if is_only_try else languages.probe)(language.evidence(state, moment))
    is_usable = word and guesses.is_playable(word, game.lessons) and word not in game.lessons.rejected
    return word if is_usable else None


def _free_resort(state: State, moment: Moment) -> str | None:
    """Letters that need not spell a word. What may be a win is first tested with one that does."""
    game, settings = state.playing, moment.settings
    if settings.hard or state.signs.kind or game.lessons.refusals or game.whole.rows.win_chance >= POSSIBLE:
        return None
    word = languages.free_resort(language.evidence(state, moment), guesses.turns_left(game.whole))
    return None if word in moment.knowledge.advisor(settings.lang, game.length).lexicon.excluded else word


def _last_resort(state: State, moment: Moment) -> Suggestion | None:
    """A word of another list, or a spelling, that fits the clues."""
    game = state.playing
    meanings = game.whole.rows.unfinished_meanings
    if not meanings or state.signs.kind:
        return None
    found = languages.last_resorts(language.evidence(state, moment), _LAST_RESORTS)
    unwanted = (
        game.lessons.rejected | moment.knowledge.advisor(moment.settings.lang, game.length).lexicon.excluded
    )
    words = tuple(w for w in found if guesses.is_playable(w, game.lessons) and w not in unwanted)
    boards = tuple(Candidates((), 0) for _ in meanings[0].boards)
    return Suggestion(words[0], boards) if words else None


def _without_a_row(state: State, moment: Moment) -> Step:
    """Every row seems to be used. Time will bring another, or the end."""
    state, turns = ending.telling_rows(state)
    if not moment.settings.has_hands:
        state = state.with_game(advised_on=state.playing.ledger.rows.boards)
        return Step(state.to(AwaitingReply("", moment.now)), (), turns)
    reason = pausing.hindrance(state, state.phase, moment)
    return (
        pausing.pause(state, reason, moment) if reason else Step(state, (Wait(timing.SLOWEST_POLL),))
    ).after(*turns)
