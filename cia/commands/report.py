"""`cia report`"""

import json
import re
from collections import Counter
from pathlib import Path

from cia.analysis.report.figures import figures
from cia.analysis.report.files import read_file
from cia.analysis.report.formats import as_csv, as_latex, as_markdown
from cia.analysis.report.page import page
from cia.analysis.report.results import Result, read_run, runs_under
from cia.analysis.report.rows import Comparison, compared
from cia.analysis.report.tables import Sheet, detail_sheet, show, success_sheet
from cia.commands.sources import job_for, must_exist
from cia.mistakes import Mistake
from cia.runs.display import Display
from cia.seeds import digest

_KINDS = ("pdf", "png")
_FIGURE = re.compile(rb'<figure id="([\w-]+)"')


def main(
    sources: list[str],
    out: Path | None,
    baseline: str | None,
    target: float | None,
    as_json: bool,
    own: Path | None,
) -> None:
    overrides = [
        each for each in sources if re.match(r"[\w.+]+=", each) and not Path(each).exists()
    ]
    paths = [Path(each).expanduser() for each in sources if each not in overrides]
    display = Display.for_status() if as_json else Display()
    comparison = compared(_results(paths, overrides, own, display), baseline, target)
    sheets = [success_sheet(comparison), detail_sheet(comparison)]
    if as_json:
        print(json.dumps(list(comparison.rows.values())))
    for sheet in [] if as_json else sheets:
        show(sheet, display)
    name = f"{paths[0].resolve().stem}-{digest([str(path.resolve()) for path in paths])[:6]}"
    out = out or Path("outputs", "reports", name)
    _write(comparison, sheets, out)
    display.console.print()
    display.fact("Report", str(out / "report.html"))
    display.fact("Beside it", "table.csv, table.md, table.tex and figures/")


def _results(
    paths: list[Path], overrides: list[str], own: Path | None, display: Display
) -> list[Result]:
    for path in paths:
        must_exist(path)
    if overrides and not any(path.is_file() for path in paths):
        raise Mistake(f"{overrides[0]} is no file or folder, and settings are for a file of games.")
    found = [run for path in paths for run in (runs_under(path) if path.is_dir() else [path])]
    results, names = [], Counter(path.name for path in paths)
    for path in {each.resolve(): each for each in found}.values():
        if not path.is_dir():
            job = job_for(path, overrides, own)
            name = path.name if names[path.name] == 1 else str(path)
            results.append(read_file(path, name, job.env, job.choices["env"]))
        elif (path / "summary.json").exists():
            results.append(read_run(path))
        else:
            display.note(f"Leaving out {path}, which is not finished")
    if not results:
        raise Mistake("None of these runs is finished. Run their commands again to resume them.")
    return results


def _write(comparison: Comparison, sheets: list[Sheet], out: Path) -> None:
    drawn = figures(comparison)
    texts = {
        "report.html": page(comparison, sheets, drawn),
        "table.csv": as_csv(comparison.rows.values()),
        "table.md": "\n\n".join(map(as_markdown, sheets)) + "\n",
        "table.tex": as_latex(sheets[0]),
        "details.tex": as_latex(sheets[1]),
    }
    files = {name: text.encode(errors="backslashreplace") for name, text in texts.items()}
    files |= {f"figures/{x.name}.{kind}": x.files[kind] for x in drawn for kind in _KINDS}
    try:
        (out / "figures").mkdir(parents=True, exist_ok=True)
        earlier = out / "report.html"  # which names its figures, so the user's own are spared
        for figure in _FIGURE.findall(earlier.read_bytes()) if earlier.exists() else ():
            for kind in _KINDS:
                (out / "figures" / f"{figure.decode()}.{kind}").unlink(missing_ok=True)
        for name, content in files.items():
            (out / name).write_bytes(content)
    except OSError as error:
        raise Mistake(f"Can't write to {out}: {error.strerror}. Set --out.") from None
