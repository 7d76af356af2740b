"""Generated mysteries. The culprit alone has a motive, the means and the opportunity.

Three of the innocent have two of those each, and the fourth has none. The innocent admit what they
have, and the culprit denies it. So no one clue settles a case, and three always do.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.murder_mystery.written import PROMPTS, WrittenMysteries, charges, names_a_culprit
from cia.envs.topics import Topics
from cia.envs.words import Keywords, listed
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Split, Task
from cia.seeds import stream
from cia.tasks.splits import Splits, draw_splits

SETTINGS = 320
SOLUTIONS = 20  # to a setting, so that a policy can't learn a briefing's culprit by heart
_SHARES: tuple[Split, ...] = ("validation", "test") + ("train",) * 14
CULPRIT = frozenset({"motive", "means", "opportunity"})
PARTS = (CULPRIT, *(CULPRIT - {lacking} for lacking in sorted(CULPRIT)), frozenset[str]())
_CASTINGS = list(permutations(range(len(PARTS))))  # each suspect's place in PARTS

_DATA = read_yaml(Path(__file__).with_name("parts.yaml"))
_LISTS = {name: listed(value) for name, value in _DATA.items() if isinstance(value, str)}


@dataclass(frozen=True)
class Case:
    """All of a mystery but who played which part in it."""

    suspects: tuple[str, ...]
    victim: str
    scene: str
    weapon: str
    alibis: tuple[str, ...]  # where each suspect would claim to have been
    motives: tuple[str, ...]  # what each would hold against the victim
    strays: tuple[str, ...]  # whose things happen to lie by the window and in the fireplace


def _cases(number: int) -> list[Task]:
    rng = stream("mystery", number)

    def some(name: str, count: int) -> tuple[str, ...]:
        return tuple(rng.choice(_LISTS[name], count, replace=False).tolist())

    suspects = some("suspects", 5)
    (victim,), (scene,), (weapon,) = (some(name, 1) for name in ("victims", "scenes", "weapons"))
    strays = tuple(rng.choice(suspects, 2).tolist())
    case = Case(suspects, victim, scene, weapon, some("alibis", 5), some("motives", 5), strays)
    drawn = rng.choice(len(_CASTINGS), SOLUTIONS, replace=False).tolist()
    return [_solution(f"case-{number:03d}-{at:03d}", case, _CASTINGS[at]) for at in drawn]


def _solution(id: str, case: Case, parts: tuple[int, ...]) -> Task:
    return Task(id, f"the {case.suspects[parts.index(0)]}", case, parts)


def _those(people: list[str]) -> str:
    return f"the {', the '.join(people[:-1])} and the {people[-1]}"


@dataclass(eq=False, kw_only=True)
class MurderMystery(Env):
    TITLE = "Murder mystery"
    PROMPTS = PROMPTS
    PUBLISHED = "murder_mystery"
    WITH_TASK_FILES = WrittenMysteries
    ONE_GUESS = True
    WON, WRONG = WrittenMysteries.WON, WrittenMysteries.WRONG
    UNKNOWN, LAST_CALL = WrittenMysteries.UNKNOWN, WrittenMysteries.LAST_CALL

    def make_tasks(self) -> Splits:
        self._evidence, self._interviews = Topics(_DATA["evidence"]), Topics(_DATA["interviews"])
        self._people = Keywords({name: [name] for name in _LISTS["suspects"]})
        tasks = [task for number in range(SETTINGS) for task in _cases(number)]
        return draw_splits(tasks, self.split_seed, lambda task: repr(task.setting), _SHARES)

    @cached_property
    def secrets(self) -> list[str]:
        return [f"the {name}" for name in _LISTS["suspects"]]

    def alternatives(self, setting: Case) -> dict[Task, float]:
        return {_solution("", setting, parts): 1.0 for parts in _CASTINGS}

    def scenario(self, setting: Case) -> str:
        return (
            f"The {setting.victim} lies dead in the {setting.scene}. The suspects are "
            f"{_those(list(setting.suspects))}. There are letters, the weapon, the floor, a window "
            "and a fireplace."
        )

    def questions(self, setting: Case) -> list[str]:
        asks = self._interviews.questions
        return self._evidence.questions + [a.format(s) for a in asks for s in setting.suspects]

    def understand(self, text: str, setting: Case) -> Move:
        if guess := self.named(text):
            return guess
        if accused := self._people.chosen(charges(text)):
            return INVALID if len(accused) > 1 else Move.guessing(f"the {accused.pop()}")
        people = [name for name in self._people.found(text) if name in setting.suspects]
        if len(people) == 1 and (topic := self._interviews.find(text)):
            return Move("question", (topic, people[0]))
        clue = self._evidence.find(text)
        return Move("question", (clue, None)) if clue else Move.unknown(text)

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        case: Case = task.setting
        has = dict(zip(case.suspects, (PARTS[part] for part in task.traits), strict=True))

        def those_with(mark: str) -> str:
            return _those([name for name in case.suspects if mark in has[name]])

        def admits(name: str, mark: str) -> bool:
            return mark in has[name] and has[name] != CULPRIT

        match move.about:
            case ("letters", _):
                return f"They show quarrels with {those_with('motive')}."
            case ("weapon", _):
                return f"The {case.weapon} has prints of {those_with('means')}."
            case ("floor", _):
                return f"It has tracks of {those_with('opportunity')}."
            case ("window", _):
                return f"A glove of the {case.strays[0]} lies there."
            case ("fireplace", _):
                return f"A button of the {case.strays[1]} lies there."
            case ("alibi", str(name)) if admits(name, "opportunity"):
                return f"I was in the {case.scene} for a moment."
            case ("alibi", str(name)):
                return f"I was in the {case.alibis[case.suspects.index(name)]} all night."
            case ("motive", str(name)) if admits(name, "motive"):
                return case.motives[case.suspects.index(name)]
        return "We never quarrelled."

    def heard(self, setting: Case, tasks: list[Task]) -> set[str]:
        return super().heard(setting, tasks[:1])  # the solutions differ only in who is named

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return names_a_culprit(reply)

    def is_false(self, task: Task, move: Move, reply: str) -> bool:
        """The culprit lies in every interview."""
        lies = move.kind == "question" and f"the {move.about[1]}" == task.secret
        return lies or super().is_false(task, move, reply)

    def size(self) -> str:
        return f"{len(self.all_tasks):,} generated cases"
