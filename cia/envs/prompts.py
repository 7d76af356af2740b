"""An environment's prompts: Jinja templates, which run in a sandbox since users swap them."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import StrictUndefined, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from cia.envs.data import parse_yaml, read_yaml
from cia.mistakes import Mistake, nearest
from cia.tasks import paper

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)
_DEFAULTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
_VARIABLES = {  # the agent's prompts are never given the secret
    "system": {"scenario", "max_turns"},
    "opening": {"scenario", "max_turns"},
    "guess": {"secret"},
    "user": {"scenario", "secret", "dossier"},
    "relay": {"scenario", "secret", "dossier", "said"},
    "judge": {"scenario", "secret", "dossier", "said"},
}
_MARKER = "\ue000"


def given_prompts(source: str | None, published: str | None) -> Mapping[str, str]:
    """Those that `env.prompts` names."""
    if source is None:
        return {}
    path = paper.fetch(published) if source == "paper" else Path(source)
    return paper.prompts(path) if paper.holds_prompts(path) else parse_yaml(path)


class Prompts:
    """`own` are the environment's, and `given` come from `source` to replace some of them."""

    def __init__(self, own: Mapping[str, str], given: Mapping[str, str], source: str) -> None:
        self.texts = {**_DEFAULTS, **own, **given}
        self._source = source
        for name, text in self.texts.items():
            self._check(name, text)
        self._templates = {name: _JINJA.from_string(text) for name, text in self.texts.items()}
        pieces = self.render("guess", secret=_MARKER).strip().split(_MARKER)
        if len(pieces) != 2:
            raise Mistake(f"{source}: guess must hold {{{{ secret }}}} exactly once.")
        self.before_secret, self.after_secret = pieces

    def render(self, name: str, **values: object) -> str:
        try:
            return self._templates[name].render(values)
        except Exception as error:  # a template is the user's code, and may raise anything
            raise Mistake(f"{self._source}: the prompt {name} fails: {error}") from None

    def _check(self, name: str, text: object) -> None:
        where = f"{self._source}: the prompt {name}"
        if name not in _VARIABLES:
            raise Mistake(f"{where} is not one that is used. {nearest(name, _VARIABLES)}")
        if not isinstance(text, str):
            raise Mistake(f"{where} must be text. Put it in quotes.")
        try:
            unknown = meta.find_undeclared_variables(_JINJA.parse(text)) - _VARIABLES[name]
        except TemplateError as error:
            raise Mistake(f"{where} is not a valid Jinja template: {error}") from None
        if unknown:
            allowed = ", ".join(sorted(_VARIABLES[name]))
            raise Mistake(f"{where} uses {min(unknown)}, but it is given only {allowed}.")
