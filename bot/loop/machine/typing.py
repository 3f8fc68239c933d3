"""Closed-loop typing: each key is seen in the row before the next, and Enter follows a fresh look."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop import timing
from bot.loop.actions import Action, Wait
from bot.loop.entry.keying import Submitting
from bot.loop.lessons import Sign
from bot.loop.machine import accounting, diagnosing, keys, reply, text_box
from bot.loop.machine.state import AwaitingReply, Diagnosing, Game, Moment, Sent, State, Step, Typing
from bot.loop.rows.open_row import Fate
from bot.loop.rows.reconcile import Ledger, going_on
from bot.loop.scene.requests import Mark, ReadBox
from bot.loop.scene.sight import is_among, is_intact, is_uniform, looks_of, word_in
from solver.game.alphabets import unaccented

_KEYS_PER_LETTER = 14
_REPLY_SPREAD = 1.15
_BARS = ("i", "l")
# Letters that a line of small text does not tell apart.
_ALIKE_IN_A_BOX = str.maketrans("ıí1|!0", "iiiiio") | {ord("l"): ord("i")}


def advance(state: State, phase: Typing, moment: Moment) -> Step:
    if step := text_box.following(state, moment):
        return step
    box, scene = state.playing.keying.box, moment.scene
    looks: tuple[Action, ...] = (accounting.comparing(state.playing),)
    looks += (ReadBox(box.rect, phase.word),) if box else ()
    if scene.news is None or (box and scene.box_text is None):
        return Step(state, looks)
    step = accounting.holding(state, phase, scene.news, moment) or (
        _read_back(state, phase, phase.sent, moment) if phase.sent else _next_key(state, phase, moment)
    )
    return step.asking(*looks) if isinstance(step.state.phase, Typing) else step


def progress(state: State, phase: Typing, moment: Moment) -> tuple[int, int]:
    """How many letters the row or the text box shows, and how many of its first ones are the word's."""
    word, view = phase.word, state.playing.ledger.view
    if (text := moment.scene.box_text) is not None:
        pairs = zip(*(unaccented(one).translate(_ALIKE_IN_A_BOX) for one in (text, word)), strict=False)
        shown, matches = len(text), [a == b or place in phase.on_trust for place, (a, b) in enumerate(pairs)]
    else:
        # In a game with a cursor, a letter beyond a gap is overwritten in its turn.
        shown = len(view.text.partition(" ")[0]) if is_intact(view.next_row) else len(view.text)
        # The reader takes an accent that its alphabet lacks for the plain letter.
        alphabet = state.playing.ledger.rows.reader.alphabet
        word = "".join(letter if letter in alphabet else unaccented(letter) for letter in word)
        matches = [
            cell.shows(word[place])
            or cell.shows(phase.word[place])
            or (place in phase.on_trust and not cell.is_certain)
            for place, cell in enumerate(view.next_row[:shown])
        ]
    right = [*matches, False].index(False)
    if state.playing.lessons.overwrites:
        return min(right, phase.reach), min(right, phase.reach)
    return shown, right


def _read_back(state: State, phase: Typing, sent: Sent, moment: Moment) -> Step:
    game = state.playing
    shown, right = progress(state, phase, moment)
    waited = moment.now - game.keying.sent_at
    has_answered = shown < sent.shown if sent.key == BACKSPACE else shown > sent.shown or right > sent.right
    # The first letter has taken the place of the one that stood there.
    is_first = game.keying.slowest is None and not (game.contact.owns_row or game.contact.is_wary)
    is_over_hint = is_first and (sent.shown, shown, sent.key) == (1, 1, game.ledger.view.text)
    if is_over_hint and not game.keying.box and (has_answered or waited >= timing.CARET_BLINK):
        contact = replace(game.contact, owns_row=True)
        game = replace(game, lessons=replace(game.lessons, overwrites=True), contact=contact)
        state, phase, has_answered = replace(state, game=game), replace(phase, reach=1), True
        sent = Sent(sent.key, 0, 0)
    if not has_answered:
        if waited < game.keying.patience(
            phase.misses + (not phase.is_smooth), is_blind=keys.is_blind(state, moment)
        ):
            return _waiting(state, waited)
        if sent.key != BACKSPACE and sent.right == len(phase.word) - 1 > shown + 1 and not game.keying.box:
            # The last letter has emptied the row, so the game has submitted the word and refused it.
            keying = replace(game.keying.entering(moment.now), submitting=Submitting.ITSELF)
            is_first = game.keying.submitting is not Submitting.ITSELF
            keying = keying if not is_first or phase.word in game.lessons.retried else game.keying
            return reply.refused(state.with_game(keying=keying), moment, Sign.SHOWN, may_be_lost=is_first)
        if game.keying.box and sent.key != BACKSPACE and sent.shown >= len(phase.word):
            # Many boxes hold no more than a word, so the Backspace that follows this letter is the proof.
            return Step(state.to(replace(phase, sent=None, may_erase=True)))
        is_stuck = sent.key == BACKSPACE and shown == 1
        phase = replace(phase, misses=phase.misses + 1, stuck=phase.stuck + is_stuck, may_erase=False)
        return Step(state.with_game(contact=game.contact.interrupted()).to(Diagnosing(phase)))
    if game.keying.box and shown == sent.shown + 1 and right < sent.right:
        # In a line of text, a new letter can change how one that was already checked reads.
        return Step(state.to(replace(phase, on_trust=phase.on_trust | {right})))
    is_wrong = sent.key != BACKSPACE and sent.shown == sent.right == right
    settling = _settling(state, phase, shown)
    # An I or L that this key did not add may be a caret, just where the word has that letter.
    is_too_good = right == shown != sent.shown + 1 and game.ledger.view.text.endswith(_BARS)
    is_unsettled = min(moment.scene.calm.steady, waited) < settling and waited < timing.FIRST_PATIENCE
    if (is_wrong or is_too_good) and is_unsettled:
        return _waiting(state, waited)
    ledger, keying = game.ledger, game.keying
    if sent.key != BACKSPACE and not keying.box:
        ledger = going_on(ledger)
    if not is_wrong:
        keying = keying.timed(waited)
    echo = game.contact.echo if sent.key == BACKSPACE else None
    contact = replace(game.contact, is_proven=True, is_wary=False, echo=echo)
    state = state.with_game(ledger=ledger, keying=keying, contact=contact)
    wrong = phase.wrong + is_wrong if right <= sent.right else 0
    stuck = phase.stuck if shown else 0
    phase = replace(phase, sent=None, misses=0, wrong=wrong, stuck=stuck, may_erase=False)
    if is_wrong and wrong > 1:
        return Step(state.to(Diagnosing(replace(phase, on_trust=phase.on_trust | {right}))))
    return _next_key(state.to(phase), phase, moment)


def _next_key(state: State, phase: Typing, moment: Moment) -> Step:
    game, word = state.playing, phase.word
    contact = game.contact
    shown, right = progress(state, phase, moment)
    if not _is_ready(state, phase, moment) or _may_submit_itself(game, word, moment):
        return _waiting(state, moment.now - phase.since)
    if phase.keys > _KEYS_PER_LETTER * len(word):
        return diagnosing.dead_end(state, moment)
    # After the user's keys, a click could take the focus from them; so a letter first asks where it is.
    if contact.needs_click and (contact.is_proven or not contact.is_wary):
        return keys.refocus(state, phase, moment)
    if not contact.owns_row and shown <= min(len(game.lessons.given), right):
        contact = replace(contact, owns_row=True)
        state = state.with_game(contact=contact)
    is_spoilt = shown > right or not contact.owns_row
    if right == len(word) and contact.is_proven and not is_spoilt:
        return _enter(state, phase, moment)
    if not is_spoilt and shown < len(word):
        return _send(state, replace(phase, reach=right + 1), moment, Sent(word[right], shown, right))
    if contact.is_proven or phase.may_erase:
        # A right letter can flicker, or lie under a caret; a run of Backspaces has no need to wait for that.
        flicker, waited = _settling(state, phase, shown), moment.now - game.keying.sent_at
        steady = waited if game.keying.box else moment.scene.calm.steady
        is_passing = contact.owns_row and shown == right + 1 and steady < flicker
        if is_passing and waited < flicker + timing.FIRST_PATIENCE:
            return _waiting(state, timing.POP)
        return _send(state, phase, moment, Sent(BACKSPACE, shown, right))
    if shown < len(word) or game.keying.box:
        # A lone letter may be a hint, which the first of ours replaces.
        place = (
            0
            if shown == 1 and game.keying.slowest is None and not game.keying.box
            else min(shown, len(word) - 1)
        )
        return _send(state, phase, moment, Sent(word[place], shown, right))
    # A full row cannot show a letter, so the Backspace that follows this one is the proof.
    return _press(state, replace(phase, may_erase=True), moment, word[-1])


def _settling(state: State, phase: Typing, shown: int) -> float:
    """A letter cannot be read while its tile pops, nor while a caret touches it or passes for it."""
    game = state.playing
    may_be_caret = game.keying.box or shown == len(phase.word) or game.ledger.view.text.endswith(_BARS)
    return timing.CARET_BLINK if may_be_caret else timing.POP


def _is_ready(state: State, phase: Typing, moment: Moment) -> bool:
    game, calm = state.playing, moment.scene.calm
    ledger, waited = game.ledger, moment.now - phase.since
    if not phase.keys:
        # Many games drop keys until the last flip ends, and where nothing is heard a miss means a pause.
        # A letter that is lost on a hint of the same letter cannot be noticed.
        is_blind = keys.is_blind(state, moment) or game.lessons.overwrites
        rest, most = (
            (timing.BLIND_FLIP_TAIL, 2 * timing.BLIND_FLIP_TAIL)
            if is_blind
            else (timing.FRAME, timing.FLIP_TAIL)
        )
        if calm.still < rest and waited < most:
            return False
    # A full row that is not ours may be someone's guess, in the middle of its reveal.
    is_foreign = ledger.open_row and not phase.keys and not game.contact.is_proven
    return not (
        is_foreign
        and ledger.fate is Fate.UNKNOWN
        and calm.steady < timing.AFTERMATH
        and waited < timing.LONGEST_REVEAL
    )


def _send(state: State, phase: Typing, moment: Moment, sent: Sent) -> Step:
    return _press(state, replace(phase, sent=sent, may_erase=False), moment, sent.key)


def _press(state: State, phase: Typing, moment: Moment, key: str) -> Step:
    if not keys.can_send(state, moment, key):
        return diagnosing.untypable(state, moment, key)
    return keys.send(state, replace(phase, keys=phase.keys + 1, unaccounted=key), moment, key, Mark())


def _enter(state: State, phase: Typing, moment: Moment) -> Step:
    game, calm = state.playing, moment.scene.calm
    ledger, row = game.ledger, game.ledger.view.next_row
    waited = moment.now - game.keying.sent_at
    # A key that was given up for lost may yet arrive.
    if not phase.is_smooth and waited < game.keying.patience(0, is_blind=False):
        return _waiting(state, waited)
    looks = [cell.look for cell in row if cell.intact]
    is_familiar = bool(looks) and all(is_among(look, ledger.typed) for look in looks)
    # How typed tiles look must be known, to tell a reveal by. A row that pulses never settles.
    is_at_rest = is_intact(row) and calm.is_settled(timing.FRAME) and bool(looks_of(row))
    if not (game.keying.box or is_familiar or is_at_rest or waited > timing.LONGEST_POP):
        return _waiting(state, 0)
    if _is_being_scored(ledger) and waited < timing.LONGEST_POP:
        return _waiting(state, 0)
    if game.keying.submitting is Submitting.ITSELF:
        step = Step(state.to(AwaitingReply(phase.word, game.keying.sent_at)), (Mark(),))
    else:
        step = keys.send(state, AwaitingReply(phase.word, moment.now), moment, ENTER, Mark())
    if not isinstance(step.state.phase, AwaitingReply):
        return step
    is_posted, is_echoed = game.keying.box is not None, word_in(row) == phase.word
    contact = replace(
        step.state.playing.contact, is_proven=False, needs_click=is_posted or game.keying.selects_tiles
    )
    state = step.state.with_game(
        ledger=ledger.entering(phase.word, is_posted=is_posted and not is_echoed),
        contact=contact,
        keying=step.state.playing.keying.entering(moment.now),
    )
    # Each Enter may bring a dialog of its own.
    return step._replace(state=replace(state, attempts=()))


def _may_submit_itself(game: Game, word: str, moment: Moment) -> bool:
    """The second row is given as long as the first took to answer, which shows whether Enter is needed."""
    keying, row = game.keying, game.ledger.open_row
    if keying.submitting is not Submitting.ENTER_OR_ITSELF or keying.box or row is None or row.word != word:
        return False
    is_turning = bool(row.glimpsed(game.ledger.rows))
    most = min(_REPLY_SPREAD * (keying.slowest_reply or 0) + timing.NEW_COLOURS, timing.SELF_SUBMITTING)
    return moment.now - keying.sent_at < most + timing.LONGEST_REVEAL * is_turning


def _is_being_scored(ledger: Ledger) -> bool:
    """Some games take a full row by themselves. One new colour for all of it may only say that it is full."""
    row, cells = ledger.open_row, ledger.view.next_row[:-1]
    if row is None or not row.typed:
        return False
    marks = [cells[place].look for place in row.changed(cells) if row.is_mark(cells[place].look, ledger.rows)]
    return bool(marks) and (not is_uniform(looks_of(cells)) or all(map(ledger.rows.has_seen, marks)))


def _waiting(state: State, waited: float) -> Step:
    return Step(state, (Wait(timing.poll_interval(waited)),))
