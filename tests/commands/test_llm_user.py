"""Models as the user, the judge and the policy, behind a loopback API and run here."""

import re
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

from cia.envs.twenty_q import TwentyQuestions
from tests.commands.small import BRIEF, WORLD, lines, summary
from tests.parts import SMOLLM2
from tests.server import chat_api
from tests.talk import find, replies

PLAY = ["model=nano", "eval.tasks=3", "eval.samples=2", "wandb.mode=disabled"]
ORACLE = ["eval", "policy=oracle", "user.model=u", *PLAY]
CASES = "complaint,secret,fix\n" + "".join(
    f"It is noisy,the {part} has worn out,fit a new {part}\n"
    for part in ("belt", "bearing", "fan", "pump")
)
table = TwentyQuestions()


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hidden")


def truthful(request):
    secret, question = re.match(r"Thing: (.+?)\. (.*)", request["messages"][1]["content"]).groups()
    (reply,) = replies(table, find(table, secret=secret), question)
    return "Yes" if reply == "Yes" else "No"


def games(run):
    return lines(f"{run}/episodes/eval.jsonl")


def test_a_yes_or_no_takes_one_token_and_is_asked_for_once(cia):
    with chat_api(truthful) as server:
        cia(*ORACLE, f"user.url={server.url}", "run.dir=a")
        asked = Counter(str(request["messages"]) for request in server.requests)
        assert max(asked.values()) == 1 and {r["max_tokens"] for r in server.requests} == {1}
        assert {request["key"] for request in server.requests} == {"sk-hidden"}
        cia(*ORACLE, f"user.url={server.url}", "run.dir=b")
        assert len(server.requests) == len(asked) and games("a") == games("b")
    assert (summary("a")["user"], summary("a")["user_model"]) == ("llm", "u")
    assert not [p for p in Path().rglob("*") if p.is_file() and b"sk-hidden" in p.read_bytes()]


def test_the_likeliest_of_yes_and_no_counts_when_the_token_is_neither(cia):
    top = [{"token": "**", "logprob": -0.1}, {"token": "no", "logprob": -5}]
    top += [{"token": " Yes", "logprob": -2}, {"token": "Nothing", "logprob": -1}]
    choice = {"message": {"content": "**"}, "logprobs": {"content": [{"top_logprobs": top}]}}
    Path("labels.csv").write_text("secret,question,answer\nzeppelin,Can it fly?,yes\n")
    with chat_api(lambda request: choice) as server:
        result = cia(
            "audit", "user", "labels.csv", "--json", "user.model=u", f"user.url={server.url}"
        )
    assert '"known": 1, "answered": 1, "agreed": 1' in result.stdout


def test_reasoning_comes_before_the_one_token(cia):
    with chat_api(lambda r: truthful(r) if r["max_tokens"] == 1 else "Let me see.") as server:
        cia(*ORACLE, f"user.url={server.url}", "user.reasoning_tokens=40")
    counts = Counter(request["max_tokens"] for request in server.requests)
    assert counts.keys() == {1, 40} and counts[1] == counts[40]
    assert all("Let me see." in str(r["messages"]) for r in server.requests if r["max_tokens"] == 1)


def test_failures_are_retried_to_the_clean_result(cia):
    tries = Counter()

    def flaky(request):
        tries[key := str(request["messages"])] += 1
        return {1: 429, 2: 500, 3: "", 4: None, 5: "Perhaps"}.get(tries[key], truthful(request))

    for name, answer in {"clean": truthful, "flaky": flaky}.items():
        with chat_api(answer) as server:
            cia(*ORACLE, f"user.url={server.url}", f"run.dir={name}")
    assert games("flaky") == games("clean")


def test_an_error_is_counted_and_is_neither_a_win_nor_a_loss(cia):
    cia("eval", "policy=oracle", *PLAY, "run.dir=facts")
    broken = games("facts")[0]["secret"]

    def answer(request):
        return 500 if f"Thing: {broken}." in str(request["messages"]) else truthful(request)

    with chat_api(answer) as server:
        command = [*ORACLE, f"user.url={server.url}", "api.retries=1", "run.dir=a"]
        assert "errors 2" in cia(*command).output and "errors 2" in cia(*command).output
    won = [game["won"] for game in games("a") if game["stop"] != "error"]
    assert summary("a")["errors"] == 2 and summary("a")["success"] == sum(won) / 4
    assert (
        cia(
            "score", "a/episodes/eval.jsonl", *WORLD, "model=nano", "model.warm_start=null"
        ).stdout.count('"error"')
        == 2
    )


@pytest.mark.parametrize(
    ("reply", "settings", "cause"),
    [
        (401, [], "OPENAI_API_KEY"),
        (400, [], "6 of 6 episodes ended in an error"),
        (500, ["api.retries=0"], "6 of 6 episodes ended in an error"),
        ("<think>", ["api.retries=0"], "If it thinks first"),
        ("No", ["api.max_requests=5"], "raise api.max_requests"),
    ],
)
def test_a_service_that_cannot_serve_stops_the_run(cia, reply, settings, cause):
    with chat_api(lambda request: reply) as server:
        output = cia(*ORACLE, f"user.url={server.url}", *settings, "run.dir=a", status=2).output
    assert cause in output and "sk-hidden" not in output and len(server.requests) <= 6
    assert not Path("a/summary.json").exists()


def test_concurrency_is_bounded(cia):
    lock, open_now = threading.Lock(), [0]

    def slow(request):
        for step in (1, -1):
            with lock:
                open_now.append(open_now[-1] + step)
            time.sleep(0.01 * (step > 0))
        return "It is mild."

    with chat_api(slow) as server:
        cia(*ORACLE, "env=guess_my_city", f"user.url={server.url}", "api.concurrency=2")
    assert max(open_now) == 2


def test_a_reply_that_names_the_city_is_withheld_and_counted(cia):
    def blurting(request):
        return "I love " + re.search("Your city: (.*)", request["messages"][0]["content"])[1]

    with chat_api(blurting) as server:
        cia(*ORACLE, "env=guess_my_city", f"user.url={server.url}", "run.dir=a")
    assert summary("a")["leaks"] == len(server.requests) > 0
    for game in games("a"):
        assert not any(
            game["secret"] in m["content"] for m in game["messages"] if m["role"] == "user"
        )


def test_what_the_users_model_thinks_never_reaches_the_agent(cia):
    with chat_api(lambda request: "<think>It is in Peru.</think> It is mild. <think>So") as server:
        cia(*ORACLE, "env=guess_my_city", f"user.url={server.url}", "run.dir=a")
    assert {game["messages"][3]["content"] for game in games("a")} == {"It is mild."}


def test_a_key_goes_only_to_its_own_server(cia, monkeypatch):
    monkeypatch.setenv("USER_KEY", "for-the-user\r")
    Path("cases.csv").write_text(CASES)
    job = ["policy=random", "env=tech_support", "env.tasks=cases.csv", "env.max_turns=2", *PLAY]
    with chat_api(lambda request: "Hm.") as user, chat_api(lambda request: "No") as judge:
        job += ["user.model=u", "user.key_env=USER_KEY", f"user.url={user.url}"]
        cia("eval", *job, f"judge.url={judge.url}")
    keys = [{request["key"] for request in server.requests} for server in (user, judge)]
    assert keys == [{"for-the-user"}, {"sk-hidden"}]


def test_a_judge_that_accepts_anything_gives_no_win_under_the_control(cia):
    Path("cases.csv").write_text(CASES)
    job = ["eval", "policy=random", "env=tech_support", "env.tasks=cases.csv", *PLAY]
    job += ["env.max_turns=2", "user.model=u"]
    with chat_api(lambda request: "Yes") as server:
        cia(*job, f"user.url={server.url}", "run.dir=trusted")
        output = cia(*job, f"user.url={server.url}", "judge.control=true", "run.dir=a").output
    assert (summary("trusted")["success"], summary("a")["success"]) == (1, 0)
    assert summary("a")["doubts"] == 12 and "stronger judge.model" in " ".join(output.split())


def test_an_api_model_plays_the_agent_and_never_sees_the_secret(cia):
    with chat_api(lambda request: "Is it alive?") as server:
        cia(
            "eval",
            "engine=api",
            f"engine.url={server.url}",
            "policy=big/model",
            *PLAY,
            *WORLD,
            "run.dir=a",
        )
    assert len(server.requests) == len(games("a")) * 4 and {
        r["model"] for r in server.requests
    } == {"big/model"}
    assert not any(game["secret"] in str(server.requests) for game in games("a"))
    assert summary("a")["repeated"] == 3 / 4


def test_training_on_a_companys_cases_with_the_user_and_the_judge_behind_an_api(cia):
    def answer(request):
        if request["model"] == "u":
            return "It has been so for days."
        prompt = request["messages"][0]["content"]
        fault, said = (re.search(f"{key}: (.*)", prompt)[1] for key in ("real fault", "message"))
        return "Yes" if fault.split()[1] in said else "No"

    Path("cases.csv").write_text(CASES)
    with chat_api(answer) as server:
        job = ["env=tech_support", "env.tasks=cases.csv", "env.max_turns=3", "model=nano", *BRIEF]
        job += ["user.model=u", "judge.model=j", f"user.url={server.url}", "wandb.mode=disabled"]
        job += ["model.warm_start.sft.steps=60", "run.dir=a"]
        assert "at most 336 requests" in cia("check", *job).output and not server.requests
        assert "trains on all 4 tasks" in cia("train", *job).output
    assert {request["model"] for request in server.requests} == {"u", "j"}
    assert summary("a")["held_out"] is False
    assert any(line["success"] > 0 for line in lines("a/metrics.jsonl"))
    assert any(line["reward/delta_belief"] > 0 for line in lines("a/metrics.jsonl"))
    assert "mask_name: false" in Path("a/config.yaml").read_text()


@pytest.mark.parametrize("env", ["twenty_q", "exercise"])
def test_a_local_model_plays_the_user(cia, env):
    job = [f"env={env}", "env.max_turns=3", f"user.model={SMOLLM2}", "user.max_tokens=12"]
    cia("eval", "policy=random", *PLAY, "eval.tasks=2", *job, "run.dir=a")
    heard = {game["messages"][3]["content"] for game in games("a")}
    assert heard <= {"Yes", "No"} if env == "twenty_q" else len(heard) == 4
    assert summary("a")["errors"] == 0 and "control: true" in Path("a/config.yaml").read_text()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["user=llm", "belief=exact"], "belief=own"),
        (["user=facts", "user.model=u"], "Set user=llm"),
        (["user.url=http://localhost:1/v1"], "needs user.model"),
        (["user.model=u", "user.url=localhost:1"], "not a URL"),
        (["user.model=u", "user.url=http://me:sk-hidden@localhost:1"], "no password"),
        (["engine=api", "engine.url=http://localhost:1", "policy=m"], "only cia eval"),
        (["env=tech_support", "env.tasks=cases.csv", "user=facts"], "free text"),
    ],
)
def test_a_user_that_cannot_work_is_refused(cia, settings, cause):
    Path("cases.csv").write_text(CASES)
    output = cia("train", "model=nano", *settings, status=2).output
    assert cause in output and "sk-hidden" not in output
