"""An environment: its tasks, what the agent is told, and its rules.

A subclass gives `make_tasks`, `questions` and `answer`. From those follow the `facts` user, the
exact posterior, the scripted players, and what a model is told when it plays the user.
"""

import inspect
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from cia.envs.prompts import Prompts, given_prompts
from cia.envs.reading import read
from cia.envs.task_set import TaskSet
from cia.envs.words import Keywords, mentions
from cia.envs.world import INVALID, Move, Moves, Replies, World, with_asides
from cia.episode import Message, Span, Speech, Task
from cia.mistakes import Count
from cia.runs.provenance import file_hash
from cia.seeds import digest
from cia.tasks.splits import Splits


@dataclass(eq=False, kw_only=True)
class Env(TaskSet):
    max_turns: Count = 20
    prompts: str | None = None
    lenient: bool = field(default=False, init=False)  # whether `wins_leniently` ends a game

    TITLE: ClassVar[str] = ""
    PROMPTS: ClassVar[Mapping[str, str]] = {}
    WITH_TASK_FILES: ClassVar["type[Env] | None"] = None  # plays instead, if `tasks` is given
    SCRIPTS: ClassVar[Mapping[str, type]] = {}  # any scripted players of its own
    ONE_GUESS: ClassVar[bool] = False  # a wrong guess ends the game
    YES_NO: ClassVar[bool] = False  # a model as the user says only yes or no
    JUDGED: ClassVar[bool] = False  # some of its moves are claims
    REMEMBERED: ClassVar[frozenset[str]] = frozenset()  # the kinds of move that sway later replies
    RULED: ClassVar[frozenset[str]] = frozenset()  # kinds that the rules answer, whoever the user

    WON: ClassVar[str] = "You got it"
    WRONG: ClassVar[str] = "No"
    UNKNOWN: ClassVar[str] = "I can't tell"
    INVALID: ClassVar[str] = "Say one short thing at a time."
    WITHHELD: ClassVar[str] = "I can't tell you that."
    LAST_CALL: ClassVar[str] = ""  # follows the reply that leaves the agent one turn

    def __post_init__(self) -> None:
        given = given_prompts(self.prompts, self.PUBLISHED)
        self.texts = Prompts(self.PROMPTS, given, self.prompts or self.title)
        super().__post_init__()

    def _play_on(self, splits: Splits) -> None:
        super()._play_on(splits)
        self.world = lru_cache(4096)(self._make_world)
        self._replies = lru_cache(32_768)(self.replies)
        self._understood = lru_cache(65_536)(self.understand)
        self.guesses = lru_cache(256)(self._make_guesses)
        self._briefing = lru_cache(4096)(self._make_briefing)
        self.secrets_in = lru_cache(65_536)(self._find_secrets)

    # What a subclass must give, besides `make_tasks`

    @abstractmethod
    def questions(self, setting: Any) -> Sequence[str]:
        """What the scripted players may ask."""

    @abstractmethod
    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        """The `facts` user's reply to a move that is understood, and is no guess."""

    # What it may change

    def scenario(self, setting: Any) -> str:
        """What the agent is told about a task."""
        return ""

    def understand(self, text: str, setting: Any) -> Move:
        """Unless overridden: a guess, or one of `questions`, which the move is then about."""
        if guess := self.named(text):
            return guess
        wording = read(text).wording
        known = (each for each in self.questions(setting) if read(each).wording == wording)
        return next((Move("question", each) for each in known), Move.unknown(text))

    def alternatives(self, setting: Any) -> dict[Task, float]:
        """Every task that could have this setting, with its weight in the prior."""
        return dict.fromkeys(self.by_setting[setting], 1.0)

    def ends(self, task: Task, move: Move, earlier: Moves) -> bool:
        """Whether a move that doesn't win is the last."""
        return self.ONE_GUESS and move.guess is not None

    def scores(self, task: Task, moves: Moves) -> dict[str, float]:
        """A graded task's scores, each as a share of the best possible. Success is their mean."""
        return {}

    def conduct(self, task: Task, moves: Moves) -> dict[str, float]:
        """What the agent did that should be seen, though it is not scored."""
        return {}

    def dossier(self, task: Task) -> str:
        """What a model needs to know to play the user."""
        asked = ((q, self.move(Speech(q), task.setting)) for q in self.questions(task.setting))
        return "\n".join(f"{text} {self.reply(task, move, ())}" for text, move in asked)

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        """Whether a model's reply to what the agent said gives the secret away."""
        return mentions(reply, [task.secret])

    def is_false(self, task: Task, move: Move, reply: str) -> bool:
        """Whether the user's reply to a move claims what is not so. Only the audit asks."""
        return self.move(Speech(reply), task.setting).guess not in (None, task.secret)

    def proposal(self, secret: str) -> str:
        """How the scripted players guess."""
        return self.guess(secret)[0]

    def lines(self, setting: Any) -> Sequence[str]:
        """What the scripted players may say, guesses aside."""
        return self.questions(setting)

    def unknown_to_facts(self) -> list[str]:
        """The secrets about which the `facts` user can answer nothing."""
        return []

    def size(self) -> str:
        """What `describe` should say of the world, if anything."""
        return ""

    @property
    def turn_limit(self) -> int:
        return self.max_turns

    # The agent's side

    def briefing(self, task: Task) -> list[Message]:
        return self._briefing(task.setting)

    def _make_briefing(self, setting: Any) -> list[Message]:
        told = {"scenario": self.scenario(setting), "max_turns": self.max_turns}
        system, opening = (self.texts.render(name, **told) for name in ("system", "opening"))
        first: list[Message] = [{"role": "system", "content": system}] if system else []
        return [*first, {"role": "user", "content": opening}]

    def guess(self, secret: str) -> tuple[str, Span]:
        """The guess that a belief is read from, and where the secret stands in it."""
        before, after = self.texts.before_secret, self.texts.after_secret
        return before + secret + after, (len(before), len(before) + len(secret))

    def _make_guesses(self, secrets: tuple[str, ...]) -> tuple[tuple[str, Span], ...]:
        return tuple(map(self.guess, secrets))

    def candidates(self, setting: Any) -> tuple[str, ...]:
        """The secrets that a briefing leaves open, whatever their split."""
        return self.world(setting).candidates

    # The rules

    def move(self, speech: Speech, setting: Any) -> Move:
        if speech.cut or not speech.text.strip():
            return INVALID
        return self._understood(speech.text, setting)

    def guess_span(self, text: str) -> Span | None:
        """Where the name stands, if the text has the form of the environment's own guess."""
        before, after = self.texts.before_secret, self.texts.after_secret
        own = (before or after) and text.startswith(before) and text.endswith(after)
        return (len(before), len(text) - len(after)) if own else None

    def named(self, text: str) -> Move | None:
        """The guess, if the text is nothing but a guess of one of the world's secrets."""
        only_asks = self.ONE_GUESS and "?" in text
        for span in (self.guess_span(text), None if only_asks else read(text).span):
            if span and (secret := self.names.find(text[slice(*span)])):
                return Move.guessing(secret, span)
        return None

    def _find_secrets(self, text: str) -> frozenset[str]:
        return frozenset(self._secret_words.found(text))

    @cached_property
    def _secret_words(self) -> Keywords:
        return Keywords({secret: [secret] for secret in self.secrets})

    def wins(self, task: Task, speech: Speech, move: Move) -> bool:
        if move.guess is None or task.secret in self.secret_index:
            return move.guess == task.secret
        return move.guess == self.names.find(task.secret)  # as a recorded game spells it

    def wins_leniently(self, task: Task, speech: Speech) -> bool:
        return False

    def reply(self, task: Task, move: Move, earlier: Moves) -> str:
        """The `facts` user's reply. `earlier` holds the moves of the `REMEMBERED` kinds."""
        if move.guess == task.secret:
            return self.WON
        match move.kind:
            case "invalid":
                return self.INVALID
            case "guess":
                return self.WRONG
            case "unknown" | "claim":
                return self.UNKNOWN
        return self.answer(task, move, earlier)

    def remember(self, earlier: Moves, move: Move) -> Moves:
        return (*earlier, *(each for each in with_asides([move]) if each.kind in self.REMEMBERED))

    def replies(self, world: World, move: Move, earlier: Moves) -> Replies:
        return Replies.of(self.reply(task, move, earlier) for task in world.tasks)

    def _make_world(self, setting: Any) -> World:
        weights = self.alternatives(setting)
        prior = np.array(list(weights.values()))
        secrets = np.array([self.secret_index[task.secret] for task in weights])
        tasks, prior = list(weights), prior / prior.sum()
        return World(setting, tasks, prior, secrets, self.secrets, self._replies)

    # About the environment

    @property
    def graded(self) -> bool:
        return type(self).scores is not Env.scores

    @property
    def has_lenient_rule(self) -> bool:
        return type(self).wins_leniently is not Env.wins_leniently

    @property
    def title(self) -> str:
        return self.TITLE or type(self).__name__

    def describe(self) -> str:
        counts = "{} training, {} validation and {} test tasks".format(
            *(len(self.split(name)) for name in ("train", "validation", "test"))
        )
        world = f" on {size}," if (size := self.size()) else ""
        return f"{self.title}{world} in {self.max_turns} turns; {counts}"

    def phrases(self) -> list[str]:
        """What the user and the scripted players can say, to build a new model's vocabulary."""
        said = {self.WON, self.WRONG, self.UNKNOWN, self.INVALID, f" {self.LAST_CALL}"}
        said.update(*((self.guess(secret)[0], self.proposal(secret)) for secret in self.secrets))
        for setting, tasks in self.by_setting.items():
            said.update(message["content"] for message in self._briefing(setting))
            said.update(self.lines(setting), self.heard(setting, tasks))
        return sorted(said)

    def heard(self, setting: Any, tasks: list[Task]) -> set[str]:
        """The `facts` user's first replies to `lines`."""
        moves = {self.move(Speech(text), setting) for text in self.lines(setting)}
        return {self.reply(task, move, ()) for task in tasks for move in moves}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the prompts, the task files, and the packaged tables or the user's code."""
        module = Path(inspect.getfile(type(self)))
        packaged = module.parent.parent == Path(__file__).parent
        own = sorted(module.parent.glob("*.yaml")) if packaged else [module]
        return digest(self.texts.texts, *map(file_hash, [*own, *self.files.paths]))
