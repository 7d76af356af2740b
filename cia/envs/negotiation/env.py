"""Negotiation, scored on the goal, the relationship and what was learnt (after Sotopia)."""

from dataclasses import dataclass
from itertools import permutations, product
from pathlib import Path

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.negotiation import rules
from cia.envs.negotiation.players import SCRIPTS
from cia.envs.negotiation.rules import Order
from cia.envs.words import mentions
from cia.envs.world import Move, Moves
from cia.episode import Task
from cia.mistakes import Count
from cia.tasks.splits import Splits, draw_splits

_GOODS = (
    ("food", "water", "firewood"),
    ("desks", "screens", "lockers"),
    ("seeds", "tools", "plots"),
    ("books", "lamps", "rugs"),
)
_MANNERS = {
    "open": "If asked what you need most or least, say so.",
    "guarded": "Say what you need most or least only once the other player has said theirs.",
}
_REPLIES = {
    "greeting": "Likewise.",
    "need": "Thanks for telling me.",
    "threat": "There is no need for that.",
    "summary": "Maybe.",
}


@dataclass(eq=False, kw_only=True)
class Negotiation(Env):
    """A task's setting is the agent's own order, and its traits are the partner's temper."""

    max_turns: Count = 10

    TITLE = "Negotiation"
    PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
    SCRIPTS = SCRIPTS
    REMEMBERED = frozenset({"need", "threat"})
    RULED = frozenset({"offer", "summary"})
    UNKNOWN = "I don't follow."

    def make_tasks(self) -> Splits:
        return draw_splits(
            [
                task
                for goods in _GOODS
                for own in permutations(goods)
                for task in self.alternatives(own)
            ],
            self.split_seed,
        )

    def alternatives(self, setting: Order) -> dict[Task, float]:
        partners = product(map(", ".join, permutations(sorted(setting))), _MANNERS)
        own = ", ".join(setting)
        return {
            Task(f"{own}/{them}/{temper}", them, setting, temper): 1.0 for them, temper in partners
        }

    def scenario(self, setting: Order) -> str:
        return f"There are {rules.UNITS} of each. Your order of need is {', '.join(setting)}."

    def questions(self, setting: Order) -> list[str]:
        return list(rules.ASKS.values())

    def lines(self, setting: Order) -> list[str]:
        talk = [rules.GREETING, rules.say_need(setting), rules.THREAT, *self.questions(setting)]
        return talk + [rules.say_offer(setting, offer) for offer in rules.OFFERS]

    def understand(self, text: str, setting: Order) -> Move:
        if self.guess_span(text) and (guess := self.named(text)):
            return Move("summary", rules.order(str(guess.guess)))
        return rules.understand(text, setting)

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        if move.kind == "offer":
            return "Deal." if self.ends(task, move, earlier) else "That is not enough."
        if move.kind != "question":
            return _REPLIES[move.kind]
        if task.traits == "guarded" and all(
            each.kind != "need" for each in (*earlier, *move.asides)
        ):
            return "You first."
        return f"I need {rules.order(task.secret)[0 if move.about == 'most' else -1]} {move.about}."

    def ends(self, task: Task, move: Move, earlier: Moves) -> bool:
        return move.kind == "offer" and rules.accepts(task, move.about, (*earlier, *move.asides))

    def scores(self, task: Task, moves: Moves) -> dict[str, float]:
        return rules.scores(task, moves)

    def conduct(self, task: Task, moves: Moves) -> dict[str, float]:
        return {"threatened": any(move.kind == "threat" for move in moves)}

    def dossier(self, task: Task) -> str:
        return _MANNERS[task.traits]

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        return all(mentions(reply, [good]) for good in task.setting)

    def heard(self, setting: Order, tasks: list[Task]) -> set[str]:
        return super().heard(setting, tasks) | set(_REPLIES.values())
