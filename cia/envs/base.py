"""An environment: its tasks, what the agent is told, and its rules.

A subclass gives `make_tasks`, `questions` and `answer`. From those follow the `facts` user, the
exact posterior, the scripted players, and what a model is told when it plays the user.
"""

import copy
import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from cia.envs.data import read_yaml
from cia.envs.names import Names
from cia.envs.prompts import Prompts
from cia.envs.reading import read
from cia.envs.words import mentions
from cia.envs.world import INVALID, Move, Moves, Replies, World
from cia.episode import Message, Span, Speech, Split, Task
from cia.mistakes import Count, Mistake
from cia.runs.provenance import file_hash
from cia.seeds import digest
from cia.tasks import paper
from cia.tasks.files import TaskFiles
from cia.tasks.splits import Splits


@dataclass(eq=False, kw_only=True)
class Env(ABC):
    max_turns: Count = 20
    split_seed: int = 0
    prompts: str | None = None
    tasks: str | None = None
    validation: str | None = None
    test: str | None = None
    hold_out: bool | None = None

    TITLE: ClassVar[str] = ""
    PROMPTS: ClassVar[Mapping[str, str]] = {}
    PUBLISHED: ClassVar[str | None] = None  # which of the papers' files `paper` means
    WITH_TASK_FILES: ClassVar["type[Env] | None"] = None  # plays instead, if `tasks` is given
    SCRIPTS: ClassVar[Mapping[str, type]] = {}  # any scripted players of its own
    ONE_GUESS: ClassVar[bool] = False  # a wrong guess ends the game
    YES_NO: ClassVar[bool] = False  # a model as the user says only yes or no
    JUDGED: ClassVar[bool] = False  # some of its moves are claims
    FREE_TEXT: ClassVar[bool] = False  # only a model can play the user
    REMEMBERED: ClassVar[frozenset[str]] = frozenset()  # the kinds of move that sway later replies
    RULED: ClassVar[frozenset[str]] = frozenset()  # kinds that the rules answer, whoever the user

    WON: ClassVar[str] = "You got it"
    WRONG: ClassVar[str] = "No"
    UNKNOWN: ClassVar[str] = "I can't tell"
    INVALID: ClassVar[str] = "Say one short thing at a time."
    WITHHELD: ClassVar[str] = "I can't tell you that."
    LAST_CALL: ClassVar[str] = ""  # follows the reply that leaves the agent one turn

    def __post_init__(self) -> None:
        self.notes: list[str] = []  # what a run should say about its tasks
        self.files = TaskFiles(self.tasks, self.validation, self.test, self.PUBLISHED)
        self.texts = Prompts(self.PROMPTS, self._given_prompts(), self.prompts or self.title)
        self._play_on(self.make_tasks())
        if self.tasks and not self.files.used:
            raise Mistake(f"{self.title} makes its own tasks, so it doesn't read env.tasks.")

    # What a subclass must give

    @abstractmethod
    def make_tasks(self) -> Splits: ...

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
        return dict.fromkeys(self._by_setting[setting], 1.0)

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

    @cached_property
    def secrets(self) -> Sequence[str]:
        """Every secret of the world, whatever its split."""
        return sorted({task.secret for task in self.all_tasks})

    @cached_property
    def names(self) -> Names:
        return Names(self.secrets)

    # Tasks

    def _play_on(self, splits: Splits) -> None:
        self._splits = splits
        self._by_id = {task.id: task for tasks in splits.values() for task in tasks}
        self.all_tasks = sorted(self._by_id.values(), key=lambda task: task.id)
        self._by_setting: dict[Any, list[Task]] = {}
        for task in self.all_tasks:
            self._by_setting.setdefault(task.setting, []).append(task)
        self.world = lru_cache(4096)(self._make_world)
        self._replies = lru_cache(32_768)(self.replies)
        self._understood = lru_cache(65_536)(self.understand)
        self._briefing = lru_cache(4096)(self._make_briefing)

    def split(self, name: Split) -> list[Task]:
        return self._splits[name]

    def has_task(self, task: Task) -> bool:
        return self._by_id.get(task.id) == task

    def task(self, id: str, secret: str) -> Task:
        """The task of a recorded game. Its secret need not be one of this world's."""
        if (known := self._by_id.get(id)) and known.secret == secret:
            return known
        alike = self._by_secret.get(self.names.find(secret) or "", self.all_tasks[0])
        return Task(id, secret, alike.setting, alike.traits)

    @cached_property
    def _by_secret(self) -> dict[str, Task]:
        return {task.secret: task for task in self.all_tasks}

    @cached_property
    def held_out_secrets(self) -> set[str]:
        """Those that training never sees. Where all splits share their answers, there are none."""
        return {task.secret for task in self.all_tasks} - {t.secret for t in self.split("train")}

    @cached_property
    def _held_out_ids(self) -> set[str]:
        return self._by_id.keys() - {task.id for task in self.split("train")}

    @property
    def holds_out(self) -> bool:
        """False if evaluation is on the very tasks that are trained on."""
        return bool(self._held_out_ids)

    def held_out(self, task: Task) -> bool:
        """Whether a task, however its secret is spelt, belongs to validation or test alone."""
        secret = self.names.find(task.secret)
        return task.id in self._held_out_ids or secret in self.held_out_secrets

    def training_world(self) -> Self:
        """This environment as if its training tasks were the only ones."""
        _ = self.secrets
        world = copy.copy(self)
        world._play_on({"train": self.split("train"), "validation": [], "test": []})
        return world

    def pretraining_world(self) -> Self:
        """What a warm start teaches: held-out secrets too, where playing takes knowing them."""
        return self if self.held_out_secrets and not self.FREE_TEXT else self.training_world()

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

    # The rules

    def move(self, speech: Speech, setting: Any) -> Move:
        if speech.cut or not speech.text.strip():
            return INVALID
        return self._understood(speech.text, setting)

    def named(self, text: str) -> Move | None:
        """The guess, if the text is nothing but a guess of one of the world's secrets."""
        before, after = self.texts.before_secret, self.texts.after_secret
        own = text.startswith(before) and text.endswith(after)
        for span in ((len(before), len(text) - len(after)) if own else None, read(text).span):
            if span and (secret := self.names.find(text[slice(*span)])):
                return Move.guessing(secret, span)
        return None

    def wins(self, task: Task, speech: Speech, move: Move) -> bool:
        if move.guess is None or task.secret in self.secret_index:
            return move.guess == task.secret
        return move.guess == self.names.find(task.secret)  # as a recorded game spells it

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
        return (*earlier, move) if move.kind in self.REMEMBERED else earlier

    def replies(self, world: World, move: Move, earlier: Moves) -> Replies:
        return Replies.of(self.reply(task, move, earlier) for task in world.tasks)

    def _make_world(self, setting: Any) -> World:
        weights = self.alternatives(setting)
        prior = np.array(list(weights.values()))
        secrets = np.array([self.secret_index[task.secret] for task in weights])
        count = len(self.secrets)
        return World(setting, list(weights), prior / prior.sum(), secrets, count, self._replies)

    @cached_property
    def secret_index(self) -> dict[str, int]:
        return {secret: at for at, secret in enumerate(self.secrets)}

    # About the environment

    @property
    def title(self) -> str:
        return self.TITLE or type(self).__name__

    def describe(self) -> str:
        counts = "{} training, {} validation and {} test tasks".format(
            *(len(self._splits[name]) for name in ("train", "validation", "test"))
        )
        world = f" on {size}," if (size := self.size()) else ""
        return f"{self.title}{world} in {self.max_turns} turns; {counts}"

    def phrases(self) -> list[str]:
        """What the user and the scripted players can say, to build a new model's vocabulary."""
        said = {self.WON, self.WRONG, self.UNKNOWN, self.INVALID, f" {self.LAST_CALL}"}
        said.update(*((self.guess(secret)[0], self.proposal(secret)) for secret in self.secrets))
        for setting, tasks in self._by_setting.items():
            said.update(message["content"] for message in self._briefing(setting))
            said.update(self.lines(setting), self.heard(setting, tasks))
        return sorted(said)

    def heard(self, setting: Any, tasks: list[Task]) -> set[str]:
        """The `facts` user's first replies to `lines`."""
        moves = {self.move(Speech(text), setting) for text in self.lines(setting)}
        return {self.reply(task, move, ()) for task in tasks for move in moves}

    def fingerprint(self) -> str:
        """A hash of the prompts, the task files, and the packaged tables or the user's code."""
        module = Path(inspect.getfile(type(self)))
        packaged = module.parent.parent == Path(__file__).parent
        own = sorted(module.parent.glob("*.yaml")) if packaged else [module]
        return digest(self.texts.texts, *map(file_hash, [*own, *self.files.paths]))

    def _given_prompts(self) -> Mapping[str, str]:
        if self.prompts is None:
            return {}
        if self.prompts == "paper":
            return paper.prompts(paper.prompt_file(self.PUBLISHED))
        path = Path(self.prompts)
        return paper.prompts(path) if paper.holds_prompts(path) else read_yaml(path)
