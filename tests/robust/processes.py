"""Commands in processes of their own. They are forked with torch imported, to start at once."""

import multiprocessing
import os
import resource
import time
from pathlib import Path

from cia.cli import app

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["cia.commands.train", "cia.config.launch", "tests.parts", __name__])


def _run(arguments, environment, folder, log, limits):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
    for kind, limit in limits.items():
        resource.setrlimit(kind, (limit, limit))
    app(arguments)


class Command:
    """Its output goes to a file in the working folder."""

    started = 0

    def __init__(self, *arguments, limits=None, **environment):
        Command.started += 1
        self._log = Path(f"command-{Command.started}.log").resolve()
        whole = os.environ | {name: str(value) for name, value in environment.items()}
        parts = list(map(str, arguments)), whole, Path.cwd(), self._log, limits or {}
        self._process = _FORKS.Process(target=_run, args=parts)
        self._process.start()

    @property
    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    def wait_for(self, condition):
        """False if it ends first."""
        while self._process.is_alive():
            if condition():
                return True
            time.sleep(0.001)
        return False

    def send(self, signal):
        os.kill(self._process.pid, signal)

    def kill(self):
        """Whether it was still running."""
        self._process.kill()
        self._process.join()
        return self._process.exitcode == -9

    def ends(self, status=0):
        self._process.join(300)
        self._process.kill()
        assert self._process.exitcode == status, self.output
        assert "Traceback" not in self.output and "never retrieved" not in self.output
        return self.output
