"""The page, in a real browser."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from cia.analysis.report import page as page_module
from tests.commands.small import lines
from tests.report.conftest import HOSTILE

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def opened():
    """Holds that the page logs nothing, and asks for nothing but itself."""
    from playwright.sync_api import sync_playwright

    @contextmanager
    def open_page(width=1280):
        url, events = Path("out/report.html").resolve().as_uri(), []
        with sync_playwright() as playwright:
            # No name resolves, so the browser's own background requests go nowhere either.
            flags = ["--host-resolver-rules=MAP * ~NOTFOUND"]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
            page = browser.new_page(viewport={"width": width, "height": 800})
            page.on("console", lambda message: events.append(message.text))
            page.on("pageerror", lambda error: events.append(error.message))
            page.on("request", lambda request: events.append(request.url))
            page.goto(url)
            yield page
        assert [each for each in events if not each.startswith("data:")] == [url]

    return open_page


def shown(page):
    return int(page.inner_text("#count").split()[0])


def test_the_filters_work_and_a_turn_shows_its_credit(cia, sweep, opened):
    cia("report", sweep, "--out", "out")
    games = lines(sweep / "delta_belief-seed0/episodes/step-000002.jsonl")
    total = sum(len(lines(file)) for file in sweep.glob("*/episodes/*"))
    with opened() as page:
        assert page.evaluate("[...document.images].filter((each) => each.naturalWidth).length") == 5
        assert "0.1 × max(log b′(u)" in page.inner_text("#rewards") and shown(page) == total
        page.select_option("#run", label="reward=delta_belief, seed 0")
        page.select_option("#step", "Step 2")
        assert shown(page) == len(games)

        page.locator(".entry").nth(3).click()
        turn, game = page.locator(".turn").last, games[3]
        assert turn.locator(".said").inner_text() == game["messages"][-2]["content"]
        for name, values in [("advantage", game["advantages"]), ("reward", game["rewards"])]:
            cell = turn.locator(f"[data-name={name}]").inner_text().replace("−", "-")
            assert float(cell) == pytest.approx(values[-1], abs=0.006)
        assert turn.locator(".belief, [data-name=delta_belief]").count() == 2

        page.select_option("#outcome", "lost")
        assert shown(page) == sum(not game["won"] for game in games)
        page.fill("#words", "no such words")
        assert shown(page) == 0 and "No episode" in page.inner_text("#game")
        page.set_viewport_size({"width": 360, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_hostile_text_stays_text_and_flags_filter(cia, hostile_games, opened):
    cia("report", hostile_games, "--out", "out")
    with opened(width=360) as page:
        assert page.text_content("#game h3 .said") == page.text_content(".turn .said") == HOSTILE
        assert page.evaluate("[window.ran, document.scripts.length]") == [None, 2]
        assert page.text_content("th.arm") == hostile_games.name
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.select_option("#flag", "lenient_win")
        assert shown(page) == 1 and "related to geometry" in page.inner_text(".turn.flagged")


def test_a_page_with_little_room_keeps_some_of_each_run_and_stage(cia, sweep, opened, monkeypatch):
    monkeypatch.setattr(page_module, "_ROOM", 32_000)
    cia("report", sweep, "--out", "out")
    with opened() as page:
        assert len(page.text_content("#data")) < 34_000
        assert "drawn evenly" in page.inner_text("#transcripts")
        assert page.evaluate("new Set(games.map((each) => each.run + stage(each))).size") == 4 * 5
