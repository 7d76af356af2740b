"""From the `reward` section to a reward with named channels."""

import re
from typing import Any

import yaml

from cia.config.build import build, checked
from cia.config.overrides import CONF, unknown_key
from cia.config.presets import options
from cia.envs.base import Env
from cia.mistakes import Finite, Mistake, nearest
from cia.rewards.reward import Channel, Reward

_MIX = "'reward.channels={delta_belief: 0.1, istar: 1}'"
_TAKEN = ("outcome", "penalty", "value", "labels", "user_model", "reward", "advantage", "seconds")


def build_reward(config: dict[str, Any], env: Env, names_judge: bool) -> Reward:
    """Also fills in the section, so that a saved config says exactly what was optimised."""
    section = config["reward"]
    specs = {}  # by name: the key, and the section with its term and weight
    if section["term"] is not None:
        specs[config["choices"]["reward"]] = "reward", section
    if "channels" in section:
        if section["weight"]:
            raise Mistake(f"A mix has no reward.weight. Give each channel its own: {_MIX}.")
        section["channels"] = _mix(section["channels"])
        specs |= {n: (f"reward.channels.{n}", each) for n, each in section["channels"].items()}
    unset = {
        "gamma": config["trainer"]["estimator"].get("gamma", 1.0),
        "attribution": "rules" if env.graded and not names_judge else "judge",
    }
    channels = {}
    for name, (key, spec) in specs.items():
        if not isinstance(term := spec["term"], dict) or "_target_" not in term:
            raise Mistake(f"{key}.term is a section, so set the keys inside it.")
        if term.get("function", "") is None:
            raise Mistake(f"Name your function: {key}.term.function=FILE.py:NAME.")
        term |= {setting: value for setting, value in unset.items() if term.get(setting, 0) is None}
        channels[name] = build(Channel, {"term": term, "weight": spec["weight"]}, key)
    shared = {k: v for k, v in section.items() if k not in ("term", "weight", "channels")}
    return build(Reward, shared, "reward", channels=channels)


def _mix(channels: object) -> dict[str, dict[str, Any]]:
    """Each channel as its reward's own file has it, with what the mix changes."""
    if not channels or not isinstance(channels, dict):
        raise Mistake(f"reward=mix needs its channels and their weights, as in {_MIX}.")
    rewards = [name for name in options("reward") if name not in ("mix", "outcome_only")]
    expanded = {}
    for name, given in channels.items():
        key = f"reward.channels.{name}"
        if name in _TAKEN or not re.fullmatch(r"[a-z][a-z0-9_]*", str(name)):
            raise Mistake(f"{name} can't name a channel. Choose another word, in lower case.")
        given = given if isinstance(given, dict) else {"weight": checked(Finite, given, key)}
        for unknown in given.keys() - {"reward", "weight", "term"}:
            raise unknown_key(
                f"{key}.{unknown}", (f"{key}.{k}" for k in ("reward", "weight", "term"))
            )
        if (reward := str(given.get("reward", name))) not in rewards:
            raise Mistake(
                f"A mix has no reward {reward}. {nearest(reward, rewards)}\n"
                f"To name a channel freely, write {{{name}: {{reward: critic}}}}."
            )
        own = yaml.safe_load((CONF / "reward" / f"{reward}.yaml").read_bytes())
        term = own["term"] | checked(dict[str, Any], given.get("term", {}), f"{key}.term")
        expanded[name] = {
            "reward": reward,
            "weight": given.get("weight", own["weight"]),
            "term": term,
        }
    return expanded
