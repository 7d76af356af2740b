import json
import signal
import threading
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from cia.runs import tracking
from cia.seeds import digest, stream
from tests.commands.small import SMALL, WORLD, lines, summary
from tests.robust.processes import Command
from tests.server import Quiet, chat_api, serving, weighed

KEY = "sk-planted-0123456789abcdef"
EVAL = ["eval", "user.model=user", "api.cache=false", "eval.samples=2", "wandb.mode=disabled"]


def clean(request):
    """Arbitrary, and the same for the same request, its seed included."""
    drawn = digest(request["messages"], request.get("seed"))
    if request["max_tokens"] == 1:
        return weighed({"Yes" if drawn < "8" else "No": 1.0})
    return f"It is about {int(drawn[:2], 16)}."


def cut_off(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "500")
    handler.end_headers()
    handler.wfile.write(b'{"choices": [{"message": {"content": "Ye')
    handler.close_connection = True


FAULTS = {
    "429": 429,
    "500": 500,
    "time-out": lambda handler: time.sleep(1.2),
    "cut off": cut_off,
    "no JSON": lambda handler: handler.send(200, b"<html>Bad gateway"),
    "empty": "",
    "null": {"message": {"content": None}},
    "filtered": {"message": {"content": "No"}, "finish_reason": "content_filter"},
    "refusal": {"message": {"content": "Sorry.", "refusal": "Not that."}},
    "apology": "I'm sorry, but I can't help with that.",
    "nonsense": "No idea, zzz",  # which only a yes/no question can tell from a reply
}


@pytest.mark.parametrize(
    "job",
    [
        [*WORLD, "eval.split=train", "env.max_turns=8"],
        ["env=guess_my_city", "eval.tasks=8", "env.max_turns=8"],
    ],
    ids=["yes or no", "sentences"],
)
def test_faults_on_three_calls_in_ten_change_no_result(cia, monkeypatch, job):
    monkeypatch.setattr("cia.engines.api._FIRST_PAUSE", 0.001)
    job, met, tries = [*EVAL, "policy=random", *job, "api.timeout=1"], Counter(), Counter()

    def faulty(request):
        tries[key := digest(request)] += 1
        if stream(key, tries[key]).random() >= 0.3:
            return clean(request)
        kinds = list(FAULTS)[: None if request["max_tokens"] == 1 else -1]
        met[kind := kinds[met.total() % len(kinds)]] += 1
        return FAULTS[kind]

    for name, answer in [("clean", clean), ("faulty", faulty)]:
        with chat_api(answer) as server:
            cia(*job, f"user.url={server.url}", f"run.dir={name}")
    assert len(met) >= len(FAULTS) - 1 and summary("faulty")["errors"] == 0
    assert lines("faulty/episodes/eval.jsonl") == lines("clean/episodes/eval.jsonl")


def test_it_waits_as_long_as_a_rate_limit_asks(cia):
    times = []

    def limited(request):
        times.append(time.monotonic())
        wait = lambda handler: handler.send(429, b"{}", [("Retry-After", "0.6")])  # noqa: E731
        return wait if len(times) == 1 else clean(request)

    with chat_api(limited) as server:
        cia(*EVAL, "policy=random", *WORLD, f"user.url={server.url}", "api.concurrency=1")
    assert times[1] - times[0] >= 0.6


def test_one_request_that_is_always_refused_is_an_error_even_if_it_comes_first(cia):
    def answer(request):
        return 400 if request["messages"] == server.requests[0]["messages"] else clean(request)

    with chat_api(answer) as server:
        job = [*EVAL, "policy=random", *WORLD, "eval.split=train", f"user.url={server.url}"]
        for name in ("fresh", "cached"):
            cia(*job, "api.cache=true", "api.concurrency=1", f"run.dir={name}")
    assert summary("fresh")["errors"] == summary("cached")["errors"] > 0


def test_a_signal_does_not_wait_for_a_server_that_hangs(cia):
    ended = threading.Event()
    with chat_api(lambda request: ended.wait(600) and "No") as server:
        command = Command(
            *EVAL, "policy=random", *WORLD, f"user.url={server.url}", "api.timeout=600"
        )
        assert command.wait_for(lambda: server.requests)
        command.send(signal.SIGTERM)
        command.ends(143)
        ended.set()


def test_errors_are_kept_out_of_training_and_too_many_stop_it_resumably(cia):
    down = [False]

    def answer(request):
        return 500 if down[0] or digest(request["messages"]) < "1" else clean(request)

    with chat_api(answer) as server:
        job = [
            "train",
            *SMALL,
            *EVAL[1:3],
            f"user.url={server.url}",
            "api.retries=0",
            "run.dir=run",
        ]
        job += ["trainer.samples=16", "eval.split=train"]
        cia(*job, "trainer.steps=2")
        down[0] = True
        assert "ended in an error, so the run stopped" in cia(*job, status=2).stderr
        down[0] = False
        assert "after step 2" in cia(*job).stdout
    games = [lines(file) for file in sorted(Path("run").glob("episodes/step-*"))]
    assert sum(line["errors"] for line in lines("run/metrics.jsonl")) > 0
    for line, step in zip(lines("run/metrics.jsonl"), games, strict=True):
        kept = [game for game in step if "advantages" in game]
        assert kept == [game for game in step if game["stop"] != "error"]
        assert line["success"] == pytest.approx(sum(game["won"] for game in kept) / len(kept))


@contextmanager
def wandb_server(dies_after):
    """It answers until a run has been made so many times, and then only hangs."""
    made = []

    class Handler(Quiet):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if len(made) >= dies_after:
                time.sleep(30)
            made.extend([body] * (b"upsertBucket" in body))
            project = {"id": "1", "name": "cia", "entity": {"id": "1", "name": "team"}}
            bucket = {"id": "1", "name": "run", "displayName": "run", "project": project}
            data = {"upsertBucket": {"bucket": bucket, "inserted": True}}
            data |= {"viewer": {"id": "1", "entity": "team"}, "model": None, "project": None}
            self.send(
                200, json.dumps({"data": data}).encode(), [("Content-Type", "application/json")]
            )

    with serving(Handler) as server:
        yield server.url.removesuffix("/v1")


@pytest.mark.parametrize("dies_after", [0, 1], ids=["from the start", "on the way"])
def test_wandb_being_down_stops_nothing(cia, monkeypatch, dies_after):
    import wandb

    monkeypatch.setattr(tracking, "_START_SECONDS", 1 + 9 * dies_after)
    monkeypatch.setattr(tracking, "_FINISH_SECONDS", 2)
    wandb.teardown()
    with wandb_server(dies_after) as url, monkeypatch.context() as patch:
        patch.setenv("WANDB_BASE_URL", url)
        patch.setenv("WANDB_API_KEY", "a" * 40)
        screen = cia("sft", *SMALL, "sft.steps=2", "wandb.mode=online", "run.dir=run").stdout
        wandb.teardown()
    assert "W&B failed, and the run goes on" in screen and summary("run")["episodes"]
    assert (screen.index("W&B failed") > screen.index("Imitating")) == dies_after
    assert b"grad_norm" in next(Path("run").glob("wandb/latest-run/*.wandb")).read_bytes()


def test_a_key_reaches_no_file_or_screen_and_transcripts_go_to_wandb_only_if_asked(cia, tmp_path):
    def echoing(request):
        drawn = digest(request["messages"])
        return 500 if drawn < "1" else f"Your key is {request['key']}."

    homes = {
        name: tmp_path / name for name in ("XDG_CACHE_HOME", "WANDB_DATA_DIR", "WANDB_CACHE_DIR")
    }
    with chat_api(echoing) as server:
        job = ["eval", "policy=random", "env=guess_my_city", "model=nano", "env.max_turns=3"]
        job += ["eval.tasks=4", "user.model=user", f"user.url={server.url}", "api.retries=0"]
        for name, settings in [("plain", []), ("asked", ["wandb.transcripts=true"])]:
            Command(*job, *settings, f"run.dir={name}", OPENAI_API_KEY=KEY, **homes).ends()
        body = "+user.extra_body={token: '${oc.env:OPENAI_API_KEY}'}"
        assert "holds the key" in Command(*job, body[1:], OPENAI_API_KEY=KEY).ends(2)
    assert {request["key"] for request in server.requests} == {KEY} and summary("plain")["errors"]
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert not [path for path, content in files.items() if KEY.encode() in content]
    told = {path.relative_to(tmp_path).parts[:2] for path, x in files.items() if b"Your key" in x}
    assert ("asked", "wandb") in told and ("plain", "wandb") not in told


def test_with_its_model_cached_a_run_opens_no_connection(cia, smollm2):
    """Any that it opened would go to this proxy."""

    class Proxy(Quiet):
        def parse_request(self):
            self.server.requests.append(self.raw_requestline)
            return super().parse_request()

    job = ["train", "model=smollm2_135m", "model.warm_start=null", "env.max_turns=1", "user=facts"]
    job += ["trainer.steps=1", "trainer.tasks=1", "trainer.samples=2", "trainer.max_tokens=2"]
    with serving(Proxy) as server:
        proxy = server.url.removesuffix("/v1")
        names = ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"]
        proxies = dict.fromkeys(names, proxy) | {"no_proxy": "", "NO_PROXY": ""}
        assert "offline" in Command(*job, "eval.tasks=1", "eval.samples=1", **proxies).ends()
    assert server.requests == []
