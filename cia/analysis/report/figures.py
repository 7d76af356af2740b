"""The report's figures. Each is drawn once, and saved for the page and for a paper."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import EngFormatter, MaxNLocator, NullLocator, PercentFormatter

from cia.analysis.report.arms import Arm
from cia.analysis.report.curves import WINDOW
from cia.analysis.report.rows import Comparison, Row
from cia.runs.display import as_text

COLOURS = ("#2458d3", "#e0701a", "#0f9488", "#c43d7b", "#7a52c7", "#6b7280", "#a88a00", "#38a8e0")
_DASHES = ("-", "--", ":", "-.")
_STYLE: Any = {
    "font.sans-serif": ["Inter", "Helvetica Neue", "Segoe UI", "Arial", "DejaVu Sans"],
    "font.size": 9.5,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "pdf.fonttype": 42,  # publishers refuse Type 3
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b6bcc6",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#eceef2",
    "xtick.color": "#5b6472",
    "ytick.color": "#5b6472",
    "axes.labelcolor": "#3d4553",
    "lines.linewidth": 1.8,
    "lines.markersize": 4,
}
_WIDTH, _PLOT, _AXIS, _LINE = 4.3, 2.3, 0.6, 0.2  # inches: the figure, the plot, below it, a key


@dataclass(frozen=True)
class Drawn:
    name: str
    title: str
    caption: str
    files: dict[str, bytes]  # by suffix


def methods_of(comparison: Comparison) -> list[str]:
    return list(dict.fromkeys(arm.method for arm in comparison.rows))


def figures(comparison: Comparison) -> list[Drawn]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        return list(_Painter(comparison).all())


class _Painter:
    def __init__(self, comparison: Comparison) -> None:
        self.rows, self.curves = comparison.rows, comparison.curves
        self.methods = methods_of(comparison)
        self.envs = list(dict.fromkeys(arm.env for arm in self.rows))

    def all(self) -> Iterator[Drawn]:
        if len(self.envs) > 1:
            caption = "95% intervals. A hollow mark is a policy that did not train there."
            yield self._drawn(
                "transfer", "Across environments", caption, [*self.rows], self.transfer
            )
        for env in self.envs:
            arms = [arm for arm in self.rows if arm.env == env]
            kinds = self._kinds(arms)
            for name, (title, caption, shown, draw) in kinds.items():
                if shown:
                    file = f"{name}-{re.sub(r'[^A-Za-z0-9_]', '_', env)}"
                    yield self._drawn(file, f"{title}: {env}", caption, shown, draw)

    def _kinds(self, arms: list[Arm]) -> dict[str, tuple[str, str, list[Arm], Any]]:
        trained = [arm for arm in arms if arm in self.curves]
        held_out = trained and self.curves[trained[0]].held_out
        on = "held-out tasks" if held_out else f"training tasks, over up to {WINDOW} steps"
        shortest = _one_each(arms[::-1])[::-1]

        def having(key: str) -> list[Arm]:
            return [arm for arm in shortest if key in self.rows[arm]]

        return {
            "learning": (
                "Learning",
                f"Success on {on}. A band runs from the worst seed to the best.",
                trained,
                self.learning,
            ),
            "pass_at_k": (
                "pass@k",
                "The chance that one of k samples wins, or the best of their scores.",
                [arm for arm in shortest if len(self.rows[arm]["pass_at"]) > 1],
                self.pass_at,
            ),
            "turns": (
                "Turn scaling",
                "Lines stop the longest games early. Marks are evaluations with that budget.",
                [arm for arm in arms if "success_by_turn" in self.rows[arm]],
                self.turns,
            ),
            "belief": (
                "Belief by turn",
                "The mean log-belief in the secret. A game that has ended keeps its last.",
                having("log_belief_by_turn"),
                self.belief,
            ),
            "calibration": (
                "Calibration",
                "Below the diagonal, the belief has learnt less than the replies tell.",
                having("calibration"),
                self.calibration,
            ),
        }

    def learning(self, axes: Axes, arms: list[Arm]) -> None:
        for arm in arms:
            curve, style = self.curves[arm], self._style(arm)
            axes.plot(curve.episodes, curve.success.mean(axis=0), **style)
            band = curve.success.min(axis=0), curve.success.max(axis=0)
            axes.fill_between(curve.episodes, *band, color=style["color"], alpha=0.13, linewidth=0)
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        _success_axes(axes, "Episodes")

    def pass_at(self, axes: Axes, arms: list[Arm]) -> None:
        ticks = set[int]()
        for arm in arms:
            points = {int(k): each for k, each in self.rows[arm]["pass_at"].items()}
            axes.plot([*points], [*points.values()], marker="o", **self._style(arm))
            ticks |= {k for k in points if k.bit_count() == 1}
        axes.set_xscale("log", base=2)
        axes.set_xticks(sorted(ticks), list(map(str, sorted(ticks))))
        axes.xaxis.set_minor_locator(NullLocator())
        _success_axes(axes, "k")

    def turns(self, axes: Axes, arms: list[Arm]) -> None:
        for arm in _one_each(arms):
            by_turn = self.rows[arm]["success_by_turn"]
            axes.plot(range(1, len(by_turn) + 1), by_turn, **self._style(arm))
        for arm in arms:
            self._mark(axes, len(self.rows[arm]["success_by_turn"]), arm)
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
        _success_axes(axes, "Turn budget")

    def belief(self, axes: Axes, arms: list[Arm]) -> None:
        for arm in arms:
            axes.plot(self.rows[arm]["log_belief_by_turn"], **self._style(arm))
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
        axes.set(xlabel="Turn", ylabel="Log-belief, in nats")

    def calibration(self, axes: Axes, arms: list[Arm]) -> None:
        for arm in arms:
            points = np.array(sorted(self.rows[arm]["calibration"]["curve"].values()))
            axes.plot(*np.log(np.maximum(points, 1e-300)).T, marker="o", **self._style(arm))
        axes.axline((0, 0), slope=1, color="#b6bcc6", linewidth=1, zorder=1)
        axes.set(xlabel="Exact log-posterior of the secret", ylabel="Log-belief, in nats")

    def transfer(self, axes: Axes, arms: list[Arm]) -> None:
        for place, env in enumerate(self.envs):
            here = _one_each([arm for arm in arms[::-1] if arm.env == env])
            for arm in here:
                shift = (self.methods.index(arm.method) + 0.5) / len(self.methods) - 0.5
                self._mark(axes, place + 0.6 * shift, arm, arm.settings.get("trained_on") == env)
        names = [
            textwrap.fill(
                _plain(env).replace("_", " "), 36 // len(self.envs), break_long_words=False
            )
            for env in self.envs
        ]
        axes.set_xticks(range(len(self.envs)), names)
        axes.set_xlim(-0.5, len(self.envs) - 0.5)
        axes.tick_params("x", labelsize=min(9.5, 48 / len(self.envs)))
        axes.grid(False, axis="x")
        _success_axes(axes, "")

    def _mark(self, axes: Axes, x: float, arm: Arm, filled: bool = True) -> None:
        row: Row = self.rows[arm]
        colour = self._style(arm)["color"]
        axes.plot([x, x], row["success_ci"], color=colour, linewidth=1)
        axes.plot(x, row["success"], "o", ms=5.5, color=colour, mfc=colour if filled else "white")

    def _style(self, arm: Arm) -> dict[str, Any]:
        dash, colour = divmod(self.methods.index(arm.method), len(COLOURS))
        return {"color": COLOURS[colour], "linestyle": _DASHES[dash % len(_DASHES)]}

    def _drawn(
        self,
        name: str,
        title: str,
        caption: str,
        arms: list[Arm],
        draw: Callable[[Axes, list[Arm]], None],
    ) -> Drawn:
        keyed = _one_each(arms)
        labels = [textwrap.fill(_plain(arm.method), 46, max_lines=3) for arm in keyed]
        key = _LINE * sum(label.count("\n") + 1 for label in labels) + 0.1
        height = _PLOT + _AXIS + key + 0.1
        figure = Figure((_WIDTH, height))  # laid out by hand, which halves the time to save it
        axes = figure.add_axes((0.15, (_AXIS + key) / height, 0.825, _PLOT / height))
        draw(axes, arms)
        handles = [Line2D([], [], **self._style(arm)) for arm in keyed]
        figure.legend(handles, labels, loc="lower left", bbox_to_anchor=(0.03, 0), frameon=False)
        return Drawn(name, title, caption, {s: _saved(figure, s) for s in ("svg", "pdf", "png")})


def _one_each(arms: Sequence[Arm]) -> list[Arm]:
    """Each method's last arm, which in a report's order has the most turns."""
    return list({arm.method: arm for arm in arms}.values())


def _success_axes(axes: Axes, along: str) -> None:
    axes.set(xlabel=along, ylabel="Success")
    axes.set_ylim(0, min(1.03, max(axes.get_ylim()[1], 0.05)))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _plain(text: str) -> str:
    return as_text(text).plain


def _saved(figure: Figure, suffix: str) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=suffix, dpi=200)
    return file.getvalue()
