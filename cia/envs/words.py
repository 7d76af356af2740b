"""Reads free speech by its words, with case, accents and endings ignored."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from cia.envs.names import unaccented

_SMALL = frozenset(
    "a an the of to in on at for from with and or is are was be it its this that your my".split()  # noqa: SIM905
)
_SENTENCE = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:St|Dr|Mr|Ms)\.)(?<!Mrs\.)\s+|\n+")
_CLAUSE = re.compile(
    r"(?<=[,;])\s+|\s(?=(?:but|rather than|instead of|because|as|since|which|so that)\b)", re.I
)
_SUPPOSING = re.compile(r"\b(?:if|whether|who|before|until|unless|suppose)\b.*", re.IGNORECASE)
_NEGATION = re.compile(
    r"\b(?:no|not|never|neither|nor|cannot|avoid|rather than|instead of|rules? out)\b|n['’]t\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=65_536)
def _stem(word: str) -> str:
    from snowballstemmer import stemmer

    return str(stemmer("english").stemWord(word))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unaccented(text).casefold())


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _words(text)))


@lru_cache(maxsize=65_536)
def content(text: str) -> frozenset[str]:
    """The stems that carry the meaning."""
    return frozenset(_stem(word) for word in _words(text) if word not in _SMALL)


def mentions(text: str, names: Iterable[str]) -> bool:
    """Whether any of the names stands in the text as whole words."""
    words = _spaced(text)
    return any(_spaced(name) in words for name in names)


@lru_cache(maxsize=65_536)
def _spaced(text: str) -> str:
    return f" {' '.join(_words(text))} "


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE.split(text) if each.strip()]


def affirmed(text: str) -> list[str]:
    """The text's clauses, without those that deny something."""
    clauses = (clause for sentence in sentences(text) for clause in _CLAUSE.split(sentence))
    return [clause for clause in clauses if not _NEGATION.search(clause)]


def stated(text: str) -> list[str]:
    """The clauses that the text commits to: no question, denial or supposition."""
    said = (_SUPPOSING.sub("", each) for each in sentences(text) if "?" not in each)
    return [clause for each in said for clause in affirmed(each)]


def asked(text: str) -> str:
    """The text's questions without the talk around them, or all of it if it has none."""
    return " ".join(each for each in sentences(text) if "?" in each) or text


def listed(text: str) -> list[str]:
    """The items of a data file's list, which commas separate."""
    return [item.strip() for item in text.split(",") if item.strip()]


class Keywords:
    """Finds what a text is about. A longer phrase hides the shorter ones inside it."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._keys = {stems(phrase): key for key, each in phrases.items() for phrase in each}
        self._longest = max(map(len, self._keys), default=0)

    def found(self, text: str) -> Counter[str]:
        """How often each key is mentioned, in the order of first mention."""
        words, at = stems(text), 0
        found: Counter[str] = Counter()
        while at < len(words):
            sizes = range(min(self._longest, len(words) - at), 0, -1)
            size = next((size for size in sizes if words[at : at + size] in self._keys), 0)
            if size:
                found[self._keys[words[at : at + size]]] += 1
            at += size or 1
        return found

    def chosen(self, clauses: Iterable[str]) -> set[str]:
        """The first key in each clause ("yoga classes"), or all of them if it lists them."""
        keys = set()
        for clause in clauses:
            keys.update(list(self.found(clause))[: None if mentions(clause, ["or", "and"]) else 1])
        return keys

    def best(self, text: str) -> str | None:
        """The key that is mentioned most. A tie gives none."""
        ranked = self.found(text).most_common(2)
        tied = len(ranked) == 2 and ranked[0][1] == ranked[1][1]
        return ranked[0][0] if ranked and not tied else None
