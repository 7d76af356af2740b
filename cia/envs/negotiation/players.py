"""Scripted negotiators."""

from cia.envs.negotiation import rules
from cia.envs.players import ScriptedPlayer


class Oracle(ScriptedPlayer):
    """Is friendly, learns the order, says it, and offers from the boldest deal down."""

    def choose(self) -> str:
        own = self.world.setting
        opening = [rules.GREETING, rules.say_need(own), *rules.ASKS.values()]
        if len(self.moves) < len(opening):
            return opening[len(self.moves)]
        if len(self.moves) == len(opening):
            return self.env.proposal(self.likeliest())
        weights = self.deduction.weights
        possible = [task for task, weight in zip(self.world.tasks, weights, strict=True) if weight]
        return rules.say_offer(own, max(map(rules.best_offer, possible), key=rules.worth_to_agent))


class Random(ScriptedPlayer):
    def choose(self) -> str:
        summaries = [self.env.proposal(task.secret) for task in self.world.tasks[::2]]
        return self.pick([*self.env.lines(self.world.setting), *summaries])


class Teacher(ScriptedPlayer):
    """Makes every kind of move, with what it has happened to learn, in no order."""

    def choose(self) -> str:
        own, believed = self.world.setting, self.draw(self.deduction.weights)
        offer = rules.best_offer(believed) if self.rng.random() < 0.6 else self.pick(rules.OFFERS)
        talk = [rules.GREETING, rules.say_need(own), *rules.ASKS.values(), rules.THREAT]
        talk.append(self.env.proposal(believed.secret))
        made = {move.kind if move.kind != "question" else move.about for move in self.moves}
        kinds = ("greeting", "need", *rules.ASKS, "threat", "summary")
        fresh = [line for line, kind in zip(talk, kinds, strict=True) if kind not in made]
        return self.pick([*fresh, rules.say_offer(own, offer)])


SCRIPTS = {"oracle": Oracle, "random": Random, "teacher": Teacher}
