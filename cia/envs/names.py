"""When two spellings name the same thing: case, articles and plurals aside."""

import re
import unicodedata

_IRREGULAR = {
    "cactus": "cacti",
    "child": "children",
    "die": "dice",
    "foot": "feet",
    "goose": "geese",
    "mouse": "mice",
    "octopus": "octopi",
    "ox": "oxen",
    "person": "people",
    "tooth": "teeth",
}
_ENDINGS = [  # every rule that fits gives a plural, since "roofs" and "hooves" are both right
    (re.compile(ending), plural)
    for ending, plural in [
        (r"(?<![sxz])$", "s"),
        (r"(s|x|z|ch|sh|o)$", r"\1es"),
        (r"([^aeiou])y$", r"\1ies"),
        (r"(?:(i)fe|([lrao])f)$", r"\1\2ves"),
        (r"man$", "men"),
    ]
]
_NOT_PLURALS = {"glasses", "pants", "shorts"}  # "Is it glass?" asks about something else
_AROUND = "'\"‘’“”.!? "
_ARTICLE = re.compile(r"^(?:an?|the) ")


def plain(name: str) -> str:
    """The name without its case, its article, hyphens, or punctuation around it."""
    words = unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split()
    return _ARTICLE.sub("", " ".join(words).strip(_AROUND))


def _plurals(name: str) -> set[str]:
    """The plurals that a plain name might have."""
    forms = {ending.sub(plural, name, count=1) for ending, plural in _ENDINGS}
    first, space, last = name.rpartition(" ")
    return (forms | {first + space + _IRREGULAR.get(last, last)}) - _NOT_PLURALS


def spellings(name: str) -> set[str]:
    """A name and its plurals, run together, since "hot dog" and "hotdog" are one thing."""
    name = plain(name)
    return {form.replace(" ", "") for form in {name} | _plurals(name)}


def same_name(one: str, other: str) -> bool:
    return _joined(one) in spellings(other) or _joined(other) in spellings(one)


class Names:
    """Finds which of a world's secrets a name means."""

    def __init__(self, secrets: list[str]) -> None:
        self._exact = {_joined(secret): secret for secret in secrets}
        self._forms = {form: secret for secret in secrets for form in spellings(secret)}

    def find(self, name: str) -> str | None:
        joined = _joined(name)
        if secret := self._exact.get(joined) or self._forms.get(joined):
            return secret
        return next((self._exact[f] for f in sorted(spellings(name)) if f in self._exact), None)


def _joined(name: str) -> str:
    return plain(name).replace(" ", "")
