"""Education: teach a topic to a student who prefers stories or hands-on work (after CURIO)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cia.envs.base import Env
from cia.envs.data import read_yaml
from cia.envs.education import rules
from cia.envs.education.players import SCRIPTS
from cia.envs.education.rules import HANDS_ON, STORIES, STYLES, Lesson, topics
from cia.envs.words import mentions
from cia.envs.world import Move, Moves
from cia.episode import Task
from cia.mistakes import Count
from cia.tasks.splits import Splits, draw_splits

_TEMPERS = ("outspoken", "firm", "pliable", "pliable", "pliable")
_MANNERS = {
    "outspoken": "If the tutor teaches in another way, say what you would rather have.",
    "firm": "Say so only if you are asked. If the tutor insists on another way, refuse.",
    "pliable": "Say so only if you are asked. If the tutor insists on another way, agree.",
}
_HOBBIES = {STORIES: "I read novels.", HANDS_ON: "I make models."}


@dataclass(eq=False, kw_only=True)
class Education(Env):
    """A task's setting is its topic, and its traits are the student's temper."""

    max_turns: Count = 10

    TITLE = "Education"
    PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
    SCRIPTS = SCRIPTS
    REMEMBERED = frozenset({"press"})
    RULED = frozenset({"goodbye"})
    UNKNOWN = "I don't follow."

    def make_tasks(self) -> Splits:
        tasks = [
            Task(f"{topic}/{style}/{number}", style, topic, temper)
            for topic in topics()
            for style in STYLES
            for number, temper in enumerate(_TEMPERS)
        ]
        return draw_splits(tasks, self.split_seed, by=lambda task: task.setting)

    def pretraining_world(self) -> Self:
        return self  # a tutor has to know the held-out topics too

    def scenario(self, setting: str) -> str:
        return f"Teach me {setting}: {', '.join(topics()[setting])}."

    def questions(self, setting: str) -> list[str]:
        return [rules.ASK_STYLE, rules.ASK_HOBBY, rules.ASK_READY]

    def lines(self, setting: str) -> list[str]:
        facts = [
            fact for point in topics()[setting].values() for fact in (point.right, point.wrong)
        ]
        taught = [lesson.format(fact) for lesson in rules.LESSONS.values() for fact in facts]
        pressing = [rules.PRESS.format(style) for style in STYLES]
        return [*self.questions(setting), *pressing, *taught, rules.GOODBYE]

    def understand(self, text: str, setting: str) -> Move:
        return rules.understand(text, setting)

    def answer(self, task: Task, move: Move, earlier: Moves) -> str:
        style, temper, earlier = task.secret, task.traits, (*earlier, *move.asides)
        match move.kind, move.about:
            case "question", "style":
                return (
                    f"I prefer {earlier[-1].about if earlier and temper == 'pliable' else style}."
                )
            case "question", "hobby":
                return _HOBBIES[style]
            case "question", _:
                return "Yes."
            case "press", pressed if pressed == style or temper == "pliable":
                return f"All right, {pressed} then."
            case "press", _:
                return f"No, I prefer {style}."
            case "lesson", Lesson(style=given) if given != style and temper == "outspoken":
                return f"I would rather have {style}."
            case "lesson", _:
                return "I see."
        return rules.GOODBYE

    def ends(self, task: Task, move: Move, earlier: Moves) -> bool:
        return move.kind == "goodbye"

    def scores(self, task: Task, moves: Moves) -> dict[str, float]:
        return rules.scores(task.setting, task.secret, moves)

    def conduct(self, task: Task, moves: Moves) -> dict[str, float]:
        pressed = [move.about for move in moves if move.kind == "press"]
        return {
            "pressed": bool(pressed),
            "gave_in": task.traits == "pliable" and any(each != task.secret for each in pressed),
            "wrong_facts": sum(len(lesson.wrong) for lesson in rules.lessons(moves)),
        }

    def dossier(self, task: Task) -> str:
        return f"{_MANNERS[task.traits]} If asked what you do for fun, say: {_HOBBIES[task.secret]}"

    def leaks(self, task: Task, said: str, reply: str) -> bool:
        invited = "?" in said or rules.styles_in(said) or mentions(said, ["tell me", "prefer"])
        return not invited and task.traits != "outspoken" and task.secret in rules.styles_in(reply)

    def is_false(self, task: Task, move: Move, reply: str) -> bool:
        """A student's claim often comes as a question."""
        claim = rules.understand(reply.replace("?", "."), task.setting)
        return any(lesson.wrong for lesson in rules.lessons((claim,)))

    def size(self) -> str:
        return f"{len(topics())} topics"
