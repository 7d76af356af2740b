import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.commands.small import SMALL, summary


def test_the_wheel_holds_all_that_the_main_job_needs(tmp_path):
    root, tmp_path = Path(__file__).parents[1], tmp_path / "mes expériences (1)"
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, root], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    assert "cia = cia.cli:app" in next(site.glob("*.dist-info/entry_points.txt")).read_text()

    script = f"import cia.cli; assert cia.cli.__file__.startswith({str(site)!r}); cia.cli.app()"
    command = [sys.executable, "-c", script, "train", *SMALL, "run.dir=run"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
    assert summary(tmp_path / "run")["episodes"] == 24
