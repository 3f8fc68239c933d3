"""The only loop, and the only sleep: observe, step, act, tell."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.errors import StoppedError
from bot.loop import machine, timing
from bot.loop.actions import Input, OpenUrl, Wait
from bot.loop.counsel.answers import Counsel
from bot.loop.counsel.questions import Question
from bot.loop.entry.gate import Gate
from bot.loop.events import Event
from bot.loop.machine import ending
from bot.loop.machine.state import Moment, Over, State, Step
from bot.loop.scene.model import Stop
from bot.loop.scene.observer import Observer
from bot.loop.scene.requests import Request
from bot.loop.settings import Knowledge, Settings


@dataclass(frozen=True)
class Runner:
    settings: Settings
    knowledge: Knowledge
    observer: Observer
    gate: Gate | None
    """None in a dry run, which then has no way to send input."""
    now: Callable[[], float]
    sleep: Callable[[float], None]
    stop: Callable[[], Stop | None]
    open_url: Callable[[str], None]
    tick: Callable[[], None] = lambda: None
    """Called at each step, for a window that has to be kept alive."""

    def events(self) -> Iterator[Event]:
        """Play until the last game is over. Each game ends with an End."""
        state = machine.start(self.settings, self.now())
        asked: Sequence[object] = ()
        held_since: float | None = None
        while not (isinstance(state.phase, Over) and state.phase.is_final):
            self.tick()
            try:
                step = self._step(state, asked, held_since)
            except StoppedError as error:
                step = ending.stopped(state, str(error))
            if step is None:
                held_since = self.now() if held_since is None else held_since
                step = Step(state, (Wait(timing.poll_interval(self.now() - held_since)),))
            elif type(step.state.phase) is not type(state.phase) or any(
                isinstance(a, Input) for a in step.actions
            ):
                held_since = None
            state, asked = step.state, step.actions
            yield from step.events
            for action in step.actions:
                if isinstance(action, Wait):
                    self.sleep(min(action.seconds, timing.SLOWEST_POLL))
        if self.settings.games != 1:
            yield state.tally

    def _step(self, state: State, asked: Sequence[object], held_since: float | None) -> Step | None:
        """The step, with its input sent; or None if the gate held that back, which voids the step."""
        counsel = Counsel(self.settings, self.knowledge)
        answer = next((counsel.answer(one) for one in asked if isinstance(one, Question)), None)
        reader = self.knowledge.reader(state.language.vocabulary)
        scene = self.observer.observe([one for one in asked if isinstance(one, Request)])
        now = self.now()
        if (stop := self.stop()) or held_since is not None:
            scene = replace(scene, stop=stop, held_back=0 if held_since is None else now - held_since)
        step = machine.step(state, Moment(self.settings, scene, now, reader, self.knowledge.can_type, answer))
        for action in step.actions:
            if isinstance(action, OpenUrl):
                self.open_url(action.url)
            elif isinstance(action, Input) and not (self.gate and self.gate.send(action, scene)):
                return None
        return step
