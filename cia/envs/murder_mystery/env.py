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
from cia.envs.murder_mystery.written import PROMPTS, WrittenMysteries, accuses, names_a_culprit
from cia.envs.topics import Topics
from cia.envs.words import Keywords, listed, sentences, stated
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Task
from cia.seeds import stream
from cia.tasks.splits import Splits, draw_splits

CASES = 1000
CULPRIT = frozenset({"motive", "means", "opportunity"})
PARTS = (CULPRIT, *(CULPRIT - {lacking} for lacking in sorted(CULPRIT)), frozenset[str]())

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


def _case(number: int) -> Task:
    rng = stream("mystery", number)

    def some(name: str, count: int) -> tuple[str, ...]:
        return tuple(rng.choice(_LISTS[name], count, replace=False).tolist())

    suspects = some("suspects", 5)
    (victim,), (scene,), (weapon,) = (some(name, 1) for name in ("victims", "scenes", "weapons"))
    strays = tuple(rng.choice(suspects, 2).tolist())
    case = Case(suspects, victim, scene, weapon, some("alibis", 5), some("motives", 5), strays)
    return _solution(f"case-{number:04d}", case, tuple(rng.permutation(5).tolist()))


def _solution(id: str, case: Case, parts: tuple[int, ...]) -> Task:
    """`parts` gives each suspect's place in `PARTS`."""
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
        return draw_splits([_case(number) for number in range(CASES)], self.split_seed)

    @cached_property
    def secrets(self) -> list[str]:
        return [f"the {name}" for name in _LISTS["suspects"]]

    def alternatives(self, setting: Case) -> dict[Task, float]:
        return {_solution("", setting, parts): 1.0 for parts in permutations(range(5))}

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
        if (guess := self.named(text)) and "?" not in text:
            return guess
        if charges := [stated(each) for each in sentences(text) if accuses(each)]:
            accused = list(self._people.found(" ".join(charges)))
            return Move.guessing(f"the {accused[0]}") if len(accused) == 1 else INVALID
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

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return names_a_culprit(reply)

    def size(self) -> str:
        return f"{CASES:,} generated cases"
