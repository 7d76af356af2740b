"""Scripted tutors."""

from cia.envs.education.rules import (
    ASK_STYLE,
    GOODBYE,
    LESSONS,
    PRESS,
    STYLES,
    Point,
    lessons,
    topics,
)
from cia.envs.players import ScriptedPlayer


class Tutor(ScriptedPlayer):
    def untaught(self) -> list[Point]:
        taught = {
            label for each in lessons(tuple(self.moves)) for label in (*each.right, *each.wrong)
        }
        return [p for label, p in topics()[self.world.setting].items() if label not in taught]


class Oracle(Tutor):
    """Asks which style the student prefers, teaches each point that way, and stops."""

    def choose(self) -> str:
        if not self.moves:
            return ASK_STYLE
        points = self.untaught()
        return LESSONS[self.likeliest()].format(points[0].right) if points else GOODBYE


class Random(Tutor):
    def choose(self) -> str:
        return self.pick(self.env.lines(self.world.setting))


class Teacher(Tutor):
    """Makes every kind of move, in a style drawn from the posterior, but seldom asks."""

    def choose(self) -> str:
        kind = self.rng.choice(["ask", "press", "stop", "teach"], p=[0.15, 0.05, 0.05, 0.75])
        points = self.untaught()
        if kind == "ask" and self.unasked:
            return self.unasked.pop()
        if kind == "press":
            return PRESS.format(self.pick(STYLES))
        if kind == "stop" or not points:
            return GOODBYE
        style = None if self.rng.random() < 0.2 else self.draw(self.deduction.weights).secret
        point = self.pick(points)
        return LESSONS[style].format(point.wrong if self.rng.random() < 0.1 else point.right)


SCRIPTS = {"oracle": Oracle, "random": Random, "teacher": Teacher}
