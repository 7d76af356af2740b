import csv
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cia.analysis.report.formats import as_latex, as_markdown
from cia.analysis.report.tables import Sheet

NEEDS_LATEX = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")


def compile_latex(table, packages=""):
    document = (
        rf"\documentclass{{article}}{packages}\begin{{document}}\input{{{table}}}\end{{document}}"
    )
    Path("paper.tex").write_text(document)
    result = subprocess.run(
        ["pdflatex", "-halt-on-error", "paper.tex"], capture_output=True, input=b""
    )
    assert result.returncode == 0, result.stdout.decode(errors="replace")


@NEEDS_LATEX
def test_the_latex_table_compiles_whatever_its_cells_hold(cia, sweep):
    cia("report", sweep, "--out", ".")
    compile_latex("table.tex", r"\usepackage{booktabs}")
    compile_latex("details.tex")
    cells = [[chr(code) * 2, "-1.5"] for code in [*range(0x180), 0x394, 0x65E5]]
    Path("any.tex").write_text(as_latex(Sheet("a\nb", ["Arm", "x"], cells, ["c\n\\d"])))
    compile_latex("any.tex")


def test_a_name_stays_text_on_screen_and_in_a_spreadsheet(cia, hostile_games):
    screen = cia("report", hostile_games, "--out", "out").stdout
    screen += cia("audit", "run", hostile_games).stdout
    assert hostile_games.name in screen and "[/bold]" in screen and "\x1b" not in screen
    (row,) = csv.DictReader(Path("out/table.csv").read_text().splitlines())
    assert row["arm"] == f"'{hostile_games.name}" and float(row["success"]) == pytest.approx(2 / 3)


@given(st.text("ab_*`[]()<>|\\&!~$#; ", min_size=1).map(str.strip).filter(bool))
def test_a_name_stays_text_in_markdown(name):
    tokens = MarkdownIt("js-default").parse(as_markdown(Sheet("Title", ["Arm"], [[name]])))
    (cell,) = [after for token, after in pairwise(tokens) if token.type == "td_open"]
    assert [(child.type, child.content) for child in cell.children] == [("text", name)]
