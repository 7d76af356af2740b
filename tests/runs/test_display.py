import io

from rich.console import Console

from cia.episode import Ruling, Speech, Turn
from cia.runs.display import Display
from cia.runs.results import game_table
from tests.parts import recorded


def shown(act, **console):
    screen = io.StringIO()
    act(Display(Console(file=screen, width=120, **console)))
    return screen.getvalue()


def count(display):
    with display.progress("Training", 3) as advance:
        for _ in range(3):
            advance("success 50%")


def test_a_models_text_stays_text():
    episode = recorded([-2.0, -1.0])
    episode.turns[0] = Turn(Speech("[/bold] \x1b[2J :smile:"), Ruling(), "No")
    screen = shown(lambda display: display.show(game_table(episode)))
    assert r"[/bold] \x1b[2J :smile:" in screen and "\x1b" not in screen
    assert "13.5%" in screen and "36.8%" in screen


def test_progress_is_plain_lines_without_a_terminal_and_live_with_one():
    assert shown(count, force_terminal=False) == "Training   3/3  success 50%  took 0:00:00\n"
    live = shown(count, force_terminal=True, force_interactive=True)
    assert "━" in live and "success 50%" in live
