"""Reads what the agent said: is it one yes/no question, and might it be a guess?"""

import re
from dataclasses import dataclass
from functools import lru_cache

from cia.envs.names import plain
from cia.episode import Span

_IT = (
    r"(?:it|(?:the|your|this) (?:secret )?(?:word|thing|object|item|answer)"
    r"|(?:the|your) secret|this|that)"
)
_LEAD = (
    rf"is {_IT}|are they|could {_IT} be|are you thinking of|(?:i think )?(?:{_IT} is|it['’]s)"
    r"|my (?:final )?(?:guess|answer) is:?|i guess|(?:final )?(?:guess|answer):"
).replace(" ", r"\s+")
_QUOTE = r"""['"`*‘’“”]"""
_GUESS = re.compile(
    rf"\s*(?:(?P<lead>{_LEAD})\s+)?(?:the\s+word\s+)?(?:(?:an?|the)\s+)?(?P<quote>{_QUOTE}{{1,2}})?"
    rf"(?P<name>\w+(?:[ '’-]\w+){{0,5}})(?:{_QUOTE}|[?.!\s])*",
    re.IGNORECASE,
)
_YES_NO = re.compile(
    r"\s*(?:is|are|was|were|does|do|did|can|could|would|will|should|might|has|have)"
    r"\s[^?\n]+\??\s*",
    re.IGNORECASE,
)
_SUBJECT = re.compile(rf"^(\w+) {_IT}\b")
_ARTICLES = re.compile(r"\b(?:an?|the) ")
_LIST = re.compile(r"\b(?:or|and)\b")


@dataclass(frozen=True)
class Reading:
    wording: str  # equal for texts that differ only in case, punctuation, articles or subject
    yes_no: bool  # it has the form of a single yes/no question
    name: str | None = None  # what it names, in plain form, if it has the form of a guess
    span: Span | None = None  # where that name stands
    quoted: bool = False  # it puts one name in quotes, so it can't be a question about a fact


@lru_cache(maxsize=65_536)
def read(text: str) -> Reading:
    words = " ".join(re.findall(r"\w+", text.casefold()))
    wording = _ARTICLES.sub("", _SUBJECT.sub(r"\1 it", words))
    yes_no = _YES_NO.fullmatch(text) is not None
    if (guess := _GUESS.fullmatch(text)) is None:
        return Reading(wording, yes_no)
    name = plain(guess["name"])
    quoted = guess["quote"] is not None and not _LIST.search(name)
    return Reading(wording, yes_no, name, guess.span("name"), quoted)
