"""Closed-loop typing: each key is seen in the row or the box before the next."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.contact import Grip
from bot.loop.entry.ways import Line
from bot.loop.events import Rejected
from bot.loop.lessons import Hints
from bot.loop.machine import accounting, dead_ends, hints, keys, submitting, text_box
from bot.loop.machine.state import Diagnosing, Game, Moment, Sent, State, Step, Typing
from bot.loop.rows.open_row import Fate
from bot.loop.rows.reconcile import going_on
from bot.loop.scene.requests import Mark


def advance(state: State, phase: Typing, moment: Moment) -> Step:
    if step := text_box.following(state, moment):
        return step
    state = hints.noticing(state, phase)
    game, scene = state.playing, moment.scene
    line = game.entry.line(phase.draft, game.ledger, scene)
    if scene.news is None or line is None:
        return _looking(Step(state, (Wait(timing.QUICKEST_POLL / 2),) if phase.sent else ()))
    line = hints.own_part(game, phase, line)
    if game.entry.shows_in_row and line.right == len(phase.word):
        # A caret that blinks beside the last letter must not undo its reading.
        state = state.to(phase := replace(phase, on_trust=phase.on_trust | {line.right - 1}))
    if not game.entry.shows_in_row and phase.sent and line.shown != phase.sent.before.shown:
        # Only one box has the focus, so what else has changed is a counter or a button of this one.
        state = state.to(phase := replace(phase, unaccounted=""))
    step = (
        accounting.holding(state, phase, scene.news, moment)
        or hints.uncovering(state, phase, moment)
        or submitting.refused_by_itself(state, phase, line, moment)
        or (_read_back(state, phase, phase.sent, line, moment) if phase.sent else None)
        or _next_key(state, phase, line, moment)
    )
    return _looking(step)


def _looking(step: Step) -> Step:
    """Until a letter shows in its row no key follows, so a comparison would only slow the look for it."""
    game, phase = step.state.game, step.state.phase
    if game is None or not isinstance(phase, Typing):
        return step
    compare = replace(accounting.comparing(game), is_urgent=not (phase.sent and game.entry.shows_in_row))
    return step.asking(compare, *game.entry.looks(phase.word))


def _read_back(state: State, phase: Typing, sent: Sent, line: Line, moment: Moment) -> Step:
    game, before = state.playing, sent.before
    waited = moment.now - game.keying.sent_at
    is_letter = sent.key != BACKSPACE
    has_shown = (
        line.shown > before.shown or line.right > before.right if is_letter else line.shown < before.shown
    )
    if game.lessons.hints is Hints.COVERED and game.ledger.view.text != sent.text:
        # Among hints a key may change a letter without adding one.
        return Step(_proven(state, sent.key, waited).to(replace(phase, sent=None, misses=0)))
    if hints.has_replaced_one(game, sent, line) and (has_shown or waited >= timing.CARET_BLINK):
        state = state.with_lessons(hints=Hints.SHOWING).with_contact(owns_row=True)
        return _answered(state, replace(phase, reach=1), Sent(sent.key, Line(0, 0)), line, moment)
    if not has_shown:
        return _unanswered(state, phase, sent, line, moment)
    if not game.entry.shows_in_row and line.shown == before.shown + 1 and line.right < before.right:
        # In a line of text, a new letter can change how one that was already checked reads.
        return Step(state.to(replace(phase, on_trust=phase.on_trust | {line.right})))
    return _answered(state, phase, sent, line, moment)


def _unanswered(state: State, phase: Typing, sent: Sent, line: Line, moment: Moment) -> Step:
    game = state.playing
    waited = moment.now - game.keying.sent_at
    misses = phase.misses + (not phase.is_smooth)
    # A row that submits itself may be turning over with its last letter.
    is_stirring = moment.scene.calm.steady < timing.POP and waited < timing.FIRST_PATIENCE
    if is_stirring or waited < game.keying.patience(misses, is_blind=keys.is_blind(state, moment)):
        return _waiting(state, waited)
    if step := hints.correcting(state, phase, sent, line):
        return step
    if not game.entry.shows_in_row and sent.key != BACKSPACE and sent.before.shown >= len(phase.word):
        # Many boxes hold no more than a word, so the Backspace that follows this letter is the proof.
        return Step(state.to(replace(phase, sent=None, may_erase=True)))
    is_stuck = sent.key == BACKSPACE and line.shown == 1
    phase = replace(phase, misses=phase.misses + 1, stuck=phase.stuck + is_stuck, may_erase=False)
    return Step(state.with_game(contact=game.contact.interrupted()).to(Diagnosing(phase)))


def _answered(state: State, phase: Typing, sent: Sent, line: Line, moment: Moment) -> Step:
    game, before = state.playing, sent.before
    waited, is_letter = moment.now - game.keying.sent_at, sent.key != BACKSPACE
    is_wrong = is_letter and before.shown == before.right == line.right
    is_unsettled = min(moment.scene.calm.steady, waited) < _settling(game, phase, line)
    if is_unsettled and waited < timing.FIRST_PATIENCE and (is_wrong or _is_too_good(game, before, line)):
        return _waiting(state, waited)
    if is_wrong and not is_unsettled and _is_only_unclear(game, line):
        # It is the letter that was typed, in whatever font.
        phase = replace(phase, on_trust=phase.on_trust | {line.right})
        line, is_wrong = Line(line.shown, line.shown), False
    state = _proven(state, sent.key, None if is_wrong else waited)
    wrong = phase.wrong + is_wrong if line.right <= before.right else 0
    phase = replace(phase, sent=None, misses=0, wrong=wrong, stuck=phase.stuck * bool(line.shown))
    if is_wrong and wrong > 1:
        return Step(state.to(Diagnosing(replace(phase, on_trust=phase.on_trust | {line.right}))))
    if refused := game.lessons.unproved:
        return Step(state.with_lessons(unproved="").to(phase), (), (Rejected(refused),))
    return _next_key(state.to(phase), phase, line, moment)


def _proven(state: State, key: str, delay: float | None) -> State:
    """The board has answered this key. `delay` is None if it may have been another key that showed."""
    game, is_letter = state.playing, key != BACKSPACE
    return state.with_game(
        ledger=going_on(game.ledger) if is_letter and game.entry.shows_in_row else game.ledger,
        keying=game.keying if delay is None else game.keying.timed(delay),
    ).with_contact(grip=Grip.PROVEN, echo=None if is_letter else game.contact.echo)


def _is_too_good(game: Game, before: Line, line: Line) -> bool:
    """An I or L that this key did not add may be a caret, just where the word has that letter."""
    return line.right == line.shown != before.shown + 1 and _may_end_in_a_caret(game)


def _is_only_unclear(game: Game, line: Line) -> bool:
    """Whether the one new letter is at rest, and is not surely any letter."""
    if _may_end_in_a_caret(game) or game.ledger.intended in game.lessons.unclear_words[:1]:
        return False
    cells = game.ledger.view.next_row[line.right : line.shown]
    return len(cells) == 1 and cells[0].intact and not cells[0].is_certain


def _next_key(state: State, phase: Typing, line: Line, moment: Moment) -> Step:
    game, word, contact = state.playing, phase.word, state.playing.contact
    if not _is_ready(state, phase, line, moment):
        return _waiting(state, moment.now - phase.since)
    if step := dead_ends.after_many_keys(state, phase, moment):
        return step
    # After the user's keys, a click could take the focus from them; so a letter first asks where it is.
    if contact.needs_click and not contact.is_users:
        return _click(state, phase, moment)
    if line.shown <= min(len(game.lessons.given), line.right):
        state = state.with_contact(owns_row=True)
    is_sound = line.shown == line.right and state.playing.contact.owns_row
    if is_sound and line.shown < len(word):
        return _send(state, replace(phase, reach=line.right + 1), moment, Sent(word[line.right], line))
    if is_sound and contact.is_proven:
        return accounting.guarding(state, moment) or submitting.enter(state, phase, moment)
    return (_erase if contact.is_proven or phase.may_erase else _prove)(state, phase, line, moment)


def _click(state: State, phase: Typing, moment: Moment) -> Step:
    game = state.playing
    may_erase = phase.may_erase or (game.entry.erases_after_click and game.keying.has_answered)
    return keys.refocus(state, replace(phase, may_erase=may_erase), moment)


def _erase(state: State, phase: Typing, line: Line, moment: Moment) -> Step:
    """A right letter can flicker, or lie under a caret; a run of Backspaces has no need to wait for that."""
    game = state.playing
    flicker, waited = _settling(game, phase, line), moment.now - game.keying.sent_at
    steady = moment.scene.calm.steady if game.entry.shows_in_row else waited
    is_passing = game.contact.owns_row and line.shown == line.right + 1 and steady < flicker
    if is_passing and waited < flicker + timing.FIRST_PATIENCE:
        return _waiting(state, timing.POP)
    shorter = replace(phase, reach=min(phase.reach, line.shown - 1))
    return accounting.guarding(state, moment) or _send(state, shorter, moment, Sent(BACKSPACE, line))


def _prove(state: State, phase: Typing, line: Line, moment: Moment) -> Step:
    """A Backspace could harm someone's text, so a letter first shows where the keys go."""
    game, word = state.playing, phase.word
    if line.shown >= len(word) and game.entry.shows_in_row:
        # A full row cannot show a letter, so the Backspace that follows this one is the proof.
        return _press(state, replace(phase, may_erase=True), moment, word[-1])
    # A lone letter may be a hint, which the first of ours replaces.
    may_be_hint = line.shown == 1 and not game.keying.has_answered and game.entry.shows_in_row
    return _send(state, phase, moment, Sent(word[0 if may_be_hint else min(line.shown, len(word) - 1)], line))


def _settling(game: Game, phase: Typing, line: Line) -> float:
    """A letter cannot be read while its tile pops, nor while a caret touches it or passes for it."""
    return timing.CARET_BLINK if line.shown == len(phase.word) or _may_end_in_a_caret(game) else timing.POP


def _may_end_in_a_caret(game: Game) -> bool:
    return not game.entry.shows_in_row or game.ledger.view.ends_in_a_bar


def _is_ready(state: State, phase: Typing, line: Line, moment: Moment) -> bool:
    game = state.playing
    if submitting.may_yet_by_itself(game, phase.word, line, moment):
        return False
    if phase.keys:
        return not submitting.is_turning_over(game, phase, line, moment)
    return _may_begin(game, phase, moment)


def _may_begin(game: Game, phase: Typing, moment: Moment) -> bool:
    calm, waited = moment.scene.calm, moment.now - phase.since
    # Many games drop keys until the last flip ends, and where nothing is heard a miss means a pause.
    # A letter that is lost on a hint of the same letter cannot be noticed.
    if moment.scene.desk.is_blind(game.window) or game.lessons.hints is Hints.SHOWING:
        is_flipping = calm.still < timing.BLIND_FLIP_TAIL and waited < 2 * timing.BLIND_FLIP_TAIL
    else:
        is_flipping = calm.still < timing.FRAME and waited < timing.FLIP_TAIL
    # A full row that is not ours may be someone's guess, in the middle of its reveal.
    is_foreign = game.ledger.open_row and game.ledger.fate is Fate.UNKNOWN and not game.contact.is_proven
    is_revealing = is_foreign and calm.steady < timing.AFTERMATH and waited < timing.LONGEST_REVEAL
    return not (is_flipping or is_revealing)


def _send(state: State, phase: Typing, moment: Moment, sent: Sent) -> Step:
    sent = sent._replace(text=state.playing.ledger.view.text)
    return _press(state, replace(phase, sent=sent, may_erase=False), moment, sent.key)


def _press(state: State, phase: Typing, moment: Moment, key: str) -> Step:
    if not keys.can_send(state, moment, key):
        return dead_ends.untypable(state, moment, key)
    return keys.send(state, replace(phase, keys=phase.keys + 1, unaccounted=key), moment, key, Mark())


def _waiting(state: State, waited: float) -> Step:
    return Step(state, (Wait(timing.poll_interval(waited)),))
