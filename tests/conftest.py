import hashlib
import os
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from cia.cli import app
from cia.envs.twenty_q import TwentyQuestions
from cia.tasks import paper
from tests import parts
from tests.server import file_server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

DATA = Path(__file__).parents[2] / "shared" / "data" / "twenty_q"


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=5, help="for each of the tests that kill a run")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Keep the tests away from the user's warm starts and W&B account, but not their models."""
    from huggingface_hub.constants import HF_HOME

    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("WANDB_")]:
            patch.delenv(name)
        patch.setenv("HF_HOME", HF_HOME)
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        patch.setenv("NETRC", str(home / "netrc"))
        for name in ("WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "WANDB_DATA_DIR"):
            patch.setenv(name, str(home / "wandb"))
        yield home


@pytest.fixture(scope="session")
def outside_data():
    if not DATA.is_dir():
        pytest.skip("the published games are not beside the checkout, in ../shared/data")
    return DATA


@pytest.fixture
def mirror(outside_data, monkeypatch):
    """The papers' files, served on loopback."""
    contents = [path.read_bytes() for path in outside_data.parent.glob("*/*") if path.is_file()]
    by_hash = {hashlib.sha256(content).hexdigest(): content for content in contents}
    with file_server({path: by_hash[sha] for path, sha in paper.FILES.values()}) as server:
        monkeypatch.setenv("CIA_PAPER_URL", server.url)
        yield


@pytest.fixture(scope="session")
def env():
    return TwentyQuestions()


@pytest.fixture(scope="session")
def small_env():
    return TwentyQuestions(max_turns=4, things=20, facts=10)


@pytest.fixture(scope="session")
def smollm2():
    """In fp32, with an adapter that has moved away from zero."""
    return parts.perturbed(parts.load_model(parts.ModelSettings(parts.SMOLLM2, lora_rank=4)))


@pytest.fixture
def tiny(small_env):
    return parts.tiny_model(small_env)


@pytest.fixture
def cia(tmp_path, monkeypatch):
    """Runs a command in an empty folder, and holds that it exits as expected."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
