"""A person in one of the seats. The rollout is the one that training uses."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from rich.text import Text
from scipy.special import softmax

from cia.envs.base import Env
from cia.envs.game import Game
from cia.envs.players import Player, ScriptedPlayer
from cia.episode import Episode, Floats, Message, Speech, Task, Turn
from cia.policies import ModelPlayer
from cia.runs.display import Display, Left, as_text

_SHOWN = 4  # of the agent's guesses
_BAR = 20


@dataclass(frozen=True)
class PersonAsAgent:
    """A policy, and its one player."""

    display: Display

    def join(
        self, briefing: list[Message], rng: np.random.Generator, setting: object = None
    ) -> AbstractContextManager[Self]:
        for message in briefing:
            self.display.fact(
                "Rules" if message["role"] == "system" else "User", message["content"]
            )
        return nullcontext(self)

    async def speak(self) -> Speech:
        while not (text := self.display.ask(f"{'You':<11}")):
            pass
        return Speech(text)

    def hear(self, reply: str) -> None:
        self.display.fact("User", reply)


class UnspokenSecret(Game):
    """A yes/no game whose secret only the person knows, so they also say when it is won."""

    def __init__(self, env: Env, task: Task, display: Display) -> None:
        super().__init__(env, task, strict=True)
        self._display = display

    async def step(self, speech: Speech) -> Turn:
        env, ruling = self._env, self._referee(speech)
        self._display.fact("Agent", speech.text)
        if ruling.invalid:
            self._display.fact("Rules", env.INVALID)
            return Turn(speech, ruling, env.INVALID)
        answer = self._display.choose("yes", "no", "can't tell", "got it", "quit")
        if answer == "quit":
            raise Left
        if answer == "got it" or (answer == "yes" and ruling.name):
            return Turn(speech, replace(ruling, won=True), env.WON)
        return Turn(speech, ruling, {"yes": "Yes", "no": "No"}.get(answer, env.UNKNOWN))


class DealtSecret(Game):
    """The person plays a task's user. The rules still decide what they always do."""

    def __init__(self, env: Env, task: Task, display: Display) -> None:
        super().__init__(env, task, self, strict=True)
        self._display, self._answered = display, False

    async def step(self, speech: Speech) -> Turn:
        self._display.fact("Agent", speech.text)
        self._answered = False
        turn = await super().step(speech)
        if turn.leaked or not self._answered:
            self._display.fact("Rules", turn.reply + " (yours gave the secret away)" * turn.leaked)
        return turn

    async def reply(self, said: str) -> str:
        referee, self._answered = self._referee, True
        usual = self._env.reply(self._task, referee.moves[-1], referee.earlier)
        return self._display.ask(f"You [{usual}]: ") or usual

    async def judge(self, said: str) -> bool:
        self._display.note("Has it found your secret?")
        return self._display.choose("yes", "no") == "yes"


@dataclass
class TopGuesses:
    """Shows the agent's belief before each turn. It is never told the secret."""

    env: Env
    display: Display
    _last: Floats | None = field(default=None, init=False)

    async def __call__(self, episode: Episode, player: Player) -> None:
        console, setting = self.display.console, episode.task.setting
        console.print()
        console.rule(
            f"Turn {len(episode.turns) + 1} of {self.env.turn_limit}", style="dim", align="left"
        )
        if self.env.FREE_TEXT or (belief := await self._belief(player, setting)) is None:
            return
        names, moved = (
            self.env.candidates(setting),
            belief - (belief if self._last is None else self._last),
        )
        top = [at for at in np.argsort(-belief, kind="stable")[:_SHOWN] if belief[at] > 0]
        width = max(len(names[at]) for at in top)
        for at in top:
            change = f"{100 * moved[at]:+.1f}" * bool(abs(moved[at]) >= 0.0005)
            console.print(
                as_text(f"{'':<11}{names[at]:<{width}} {belief[at]:6.1%} ")
                + Text(f"{change:>5} ", "green" if moved[at] > 0 else "red")
                + Text("#" * round(_BAR * belief[at]), "blue")
            )
        self._last = belief

    async def _belief(self, player: Player, setting: object) -> Floats | None:
        if isinstance(player, ModelPlayer):
            guesses = self.env.guesses(self.env.candidates(setting))
            return np.asarray(softmax(await player.consider([], guesses)))
        if isinstance(player, ScriptedPlayer):
            return player.deduction.posterior()[player.world.open]
        return None
