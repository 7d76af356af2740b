from cia.cli import app

app(prog_name="cia")
