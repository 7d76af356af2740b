"""Tech support: from a vague complaint, the agent finds the fault and proposes one fix."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.tech_support.cases import PROMPTS, ServiceCases
from cia.envs.topics import Topics
from cia.envs.words import content, stated
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Task
from cia.tasks.splits import Splits, draw_splits

_PROPOSING = re.compile(r"\bthe (?:fault|problem|cause|fix|solution) (?:is|must be)\b|\bfix:", re.I)


@dataclass(frozen=True, eq=False)
class Fault:
    fix: str
    signs: dict[str, str]  # the value of each check that isn't as a healthy device's


@dataclass(frozen=True, eq=False)
class Device:
    checks: Topics
    faults: dict[str, Fault]


@cache
def _complaints() -> dict[str, tuple[Device, list[str]]]:
    """Each complaint's device, and the faults that it leaves open."""
    complaints = {}
    for entry in read_yaml(Path(__file__).with_name("faults.yaml")).values():
        device = Device(Topics(entry["checks"]), {})
        for complaint, faults in entry["complaints"].items():
            complaints[complaint] = (device, list(faults))
            for name, fault in faults.items():
                signs = dict(sign.split("=") for sign in fault["signs"].split())
                device.faults[name] = Fault(fault["fix"], signs)
    return complaints


@dataclass(eq=False, kw_only=True)
class TechSupport(Env):
    """A task's setting is its complaint."""

    TITLE = "Tech support"
    PROMPTS = PROMPTS
    PUBLISHED = "customer_service"
    WITH_TASK_FILES = ServiceCases
    ONE_GUESS = JUDGED = True
    WON = "That fixed it."
    WRONG = "That didn't help."
    UNKNOWN = "I can't tell."
    LAST_CALL = "What should I do?"

    def make_tasks(self) -> Splits:
        self._faults = {
            n: f for device, _ in _complaints().values() for n, f in device.faults.items()
        }
        splits: Splits = {"train": [], "validation": [], "test": []}
        for complaint, (_, faults) in _complaints().items():  # so each split has every complaint
            tasks = [Task(fault, fault, complaint) for fault in faults]
            for name, drawn in draw_splits(tasks, self.split_seed).items():
                splits[name] += drawn
        return splits

    def scenario(self, setting: str) -> str:
        return setting

    def questions(self, setting: str) -> list[str]:
        return _complaints()[setting][0].checks.questions

    def proposal(self, secret: str) -> str:
        return f"{self.guess(secret)[0]} Please {self._faults[secret].fix}."

    def understand(self, text: str, setting: str) -> Move:
        """Naming a fault or its fix is the one proposal. Asking about it is not."""
        device = _complaints()[setting][0]
        said = stated(text)
        words = content(" ".join(said))
        proposed = [
            name
            for name, fault in device.faults.items()
            if content(name) <= words
            or content(fault.fix) <= words
            or text.startswith(self.guess(name)[0])
        ]
        if len(proposed) > 1:
            return INVALID
        if proposed:  # the fix gives the fault away, so it is masked with the name
            start = text.lower().find(proposed[0])
            return Move.guessing(proposed[0], (max(start, 0), len(text.rstrip())))
        if any(map(_PROPOSING.search, said)):
            return replace(Move.unknown(text), kind="claim")
        return device.checks.move(text)

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        replies = _complaints()[task.setting][0].checks.replies[str(move.about)]
        return replies[self._faults[task.secret].signs.get(str(move.about), next(iter(replies)))]

    def dossier(self, task: Task) -> str:
        return f"{super().dossier(task)}\nThe fix: {self._faults[task.secret].fix}"

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        answers = (task.secret, self._faults[task.secret].fix)
        return any(content(answer) <= content(reply) for answer in answers)

    def size(self) -> str:
        return f"{len(self._faults)} faults behind {len(_complaints())} complaints"
