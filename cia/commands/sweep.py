"""What a sweep does around its jobs."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from cia.config.job import WRITING, Job
from cia.runs.display import Display, as_text
from cia.runs.folder import saved_config
from cia.runs.signals import stoppable
from cia.runs.sweep import Sweep


def run_job(job: Job) -> None:
    """The job has been checked before its command, and so transformers, is imported."""
    if job.sweep and job.command in WRITING and _is_finished(job):
        Display().note(f"Skipping {job.folder.path}, which is finished")
        return
    if job.sweep and job.command in WRITING and (job.has_weights or job.local_chats):
        gc.collect()  # the last job's models, which are caught in cycles
    with stoppable():
        import_module(f"cia.commands.{job.command}").main(job)
        job.team.part()


def _is_finished(job: Job) -> bool:
    folder = job.folder
    folder.check()
    extended = job.command == "train" and folder.checkpoints.step < job.trainer.steps
    return folder.summary.exists() and not extended


@contextmanager
def concluded(sweep: Sweep | None) -> Iterator[None]:
    """However it ends: one table for the jobs that finished, and a line for each that failed."""
    try:
        yield
    finally:
        if sweep:
            _conclude(sweep)


def _conclude(sweep: Sweep) -> None:
    from cia.analysis.report.results import EVALUATED, read_run
    from cia.analysis.report.rows import compared
    from cia.analysis.report.tables import show, success_sheet

    jobs, display = sweep.jobs(), Display()
    folders = dict.fromkeys(job.folder for job in jobs if job.folder)
    results = [read_run(each) for each in folders if saved_config(each)["command"] in EVALUATED]
    if results:
        show(success_sheet(compared(results)), display)
        display.console.print()
        display.fact("Next", f"cia report {sweep.path}")
    for job in (each for each in jobs if each.error):
        display.console.print(
            as_text(f"Failed: {job.settings}: {job.error}", "red"), soft_wrap=True
        )
