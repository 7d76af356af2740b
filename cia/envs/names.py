"""When two spellings name the same thing: case, articles and plurals aside."""

import re
import unicodedata

_IRREGULAR = {
    "cactus": "cacti",
    "child": "children",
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
_ARTICLE = re.compile(r"^(?:an?|the) ")


def plain(name: str) -> str:
    """The name without its case, its article or hyphens."""
    words = unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split()
    return _ARTICLE.sub("", " ".join(words))


def plurals(name: str) -> set[str]:
    """The plurals that a plain name might have."""
    forms = {ending.sub(plural, name, count=1) for ending, plural in _ENDINGS}
    first, space, last = name.rpartition(" ")
    return (forms | {first + space + _IRREGULAR.get(last, last)}) - {name}


def same_name(one: str, other: str) -> bool:
    """Whether two plain names are equal, or one is a plural of the other."""
    if one == other:
        return True
    return one in plurals(other) or other in plurals(one)


class Names:
    """Finds which of a world's secrets a name means."""

    def __init__(self, secrets: list[str]) -> None:
        exact = {plain(secret): secret for secret in secrets}
        # A secret's own spelling comes last, so "glasses" is never read as the plural of "glass".
        self._secrets = {form: exact[name] for name in exact for form in plurals(name)} | exact
        self._exact = exact

    def find(self, name: str) -> str | None:
        name = plain(name)
        if name in self._secrets:
            return self._secrets[name]
        return next((self._exact[f] for f in sorted(plurals(name)) if f in self._exact), None)
