"""cia's arm: the trainer of `cia train reward=delta_belief`."""

from collections import defaultdict
from functools import partial
from itertools import count
from time import perf_counter

from benchmarks.arms import Clock, Figures, Setup
from benchmarks.script import Script
from cia.advantages import TurnGrpo
from cia.engines.torch_engine import TorchEngine
from cia.envs.twenty_q import TwentyQuestions
from cia.learner.update import Learner
from cia.models.loading import load_model
from cia.phases import timed
from cia.policies import ModelPolicy
from cia.rewards.delta_belief import DeltaBelief
from cia.rewards.reward import Channel, Reward
from cia.rollout import Rollout
from cia.scorers.beliefs import OwnBelief
from cia.settings import OptimizerSettings, TrainerSettings
from cia.train import Trainer

LR = 1e-5
REWARD = Reward({"delta_belief": Channel(DeltaBelief(), 0.1)})


def ours(setup: Setup, clock: Clock) -> None:
    model, shape = load_model(setup.model, phrases=TwentyQuestions().phrases()), setup.shape
    script = Script(shape, model.template)
    optimizer = OptimizerSettings(LR, micro_batch_tokens=setup.micro_batch_tokens)
    sizes = {"tasks": shape.tasks, "samples": shape.samples, "max_tokens": shape.turn_tokens}
    recipe = TrainerSettings(TurnGrpo(), optimizer, **sizes)
    engine, learner = TorchEngine(model, setup.max_episodes), Learner(model, optimizer)
    trainer = Trainer(recipe, script, engine, OwnBelief(), REWARD, learner, user=script)
    blind = Rollout(script, ModelPolicy(engine, recipe.sampling), None, script)

    def beliefs(number: int, rollout: float) -> Figures:
        """They ride in the rollout's own passes, so their cost is what they add to it."""
        if not setup.times_beliefs:
            return {}
        started = perf_counter()
        blind(script.step_tasks(number), shape.samples, (0, "train", number))
        return {"belief_seconds": rollout - (perf_counter() - started)}

    for number in count(1):
        clock.start()
        with timed(defaultdict(float)) as seconds:
            turns = round(trainer.step(number).figures["turns"] * shape.episodes)
        clock.stop(turns, partial(beliefs, number, seconds["rollout"]))
