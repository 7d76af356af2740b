import json

import pytest

from cia.mistakes import Mistake
from cia.runs.folder import RunFolder, saved_config

CONFIG = {"seed": 0, "data": "cafe\u0301\xa01", "trainer": {"steps": 2, "kl": 0.0}}


@pytest.fixture
def run(tmp_path):
    with RunFolder(tmp_path / "run", CONFIG).open() as folder:
        folder.checkpoints.save(2, 1.5, lambda path: (path / "weights").write_text("two"))
    return folder


def test_another_config_is_refused_naming_the_difference(run):
    with pytest.raises(Mistake, match=r"trainer\.kl was 0\.0, and is now 0\.1"):
        RunFolder(run.path, CONFIG | {"trainer": {"steps": 2, "kl": 0.1}}).check()
    assert saved_config(run.path) == CONFIG


def test_steps_may_rise_but_not_fall(run):
    RunFolder(run.path, CONFIG | {"trainer": {"steps": 3, "kl": 0.0}}).check()
    with pytest.raises(Mistake, match="already taken 2 steps"):
        RunFolder(run.path, CONFIG | {"trainer": {"steps": 1, "kl": 0.0}}).check()


def test_a_folder_that_is_not_a_run_is_left_alone(tmp_path):
    (tmp_path / "config.yaml").write_text("mine")
    with pytest.raises(Mistake, match="not a run"), RunFolder(tmp_path, CONFIG).open():
        pass
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("config.yaml", "mine")]


def test_only_one_may_write_at_a_time(run):
    with (
        run.open(),
        pytest.raises(Mistake, match="Another process"),
        RunFolder(run.path, CONFIG).open(),
    ):
        pass


def test_a_checkpoint_is_complete_or_absent(run):
    def fail(path):
        (path / "weights").write_text("thr")
        raise OSError("No space left on device")

    with pytest.raises(Mistake, match="No space"):
        run.checkpoints.save(3, 2.0, fail)
    assert (run.checkpoints.step, run.checkpoints.seconds) == (2, 1.5)
    run.checkpoints.save(4, 3.0, lambda path: None)
    assert [path.name for path in (run.path / "checkpoints").iterdir()] == ["step-000004"]


def test_a_newer_format_is_refused(run):
    (run.path / "versions.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(Mistake, match="Upgrade cia"):
        saved_config(run.path)
