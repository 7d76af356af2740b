"""Reads what the agent said: is it one yes/no question, and might it be a guess?"""

import re
from dataclasses import dataclass
from functools import lru_cache

from cia.envs.names import plain
from cia.episode import Span

_QUOTE = "['\"‘’“”]"
_MARK = "['\"‘’“”`*]"
_IT = (
    r"(?:(?:the|your|this) (?:secret )?(?:word|thing|object|item|answer|animal)"
    r"(?: you(?:['’]re| are) thinking of)?|(?:the|your) secret|it|this|that)"
)
# What may stand before the question itself: numbering, a filler word, an opening quote.
_PREAMBLE = re.compile(
    rf"(?:\s|{_MARK}|(?:question |q)?\d+[.:)](?=[\s*])|question:"
    r"|(?:so|ok|okay|hmm+|alright|then)[,.!]? |well, )*",
    re.IGNORECASE,
)
_LEAD = (
    rf"is {_IT}|are they|(?:could|would|might|can) {_IT} be|are you thinking of"
    rf"|(?:i (?:think|guess) )?(?:{_IT} (?:is|must be)|it['’]s)|i guess"
    r"|(?:my )?(?:final )?(?:guess|answer)(?: is|(?=:))"
)
_GUESS = re.compile(
    rf"(?:(?:{_LEAD}):?\s+)?(?:(?:maybe|perhaps) )?(?:the word )?(?:(?:an?|the) )?(?:pair of )?"
    rf"(?P<opening>{_MARK}{{0,3}})(?P<name>\w+(?:[ '’-]\w+){{0,5}}){_MARK}{{0,3}}(?:, then)?"
    rf"(?:{_MARK}|[?.!\s])*",
    re.IGNORECASE,
)
_YES_NO = re.compile(
    r"(?:is|are|was|were|does|do|did|can|could|would|will|should|might|has|have)"
    rf"\s[^?\n]+(?:\?{_MARK}*)?",
    re.IGNORECASE,
)
_SUBJECT = re.compile(rf"^(\w+) {_IT}\b")
_ARTICLES = re.compile(r"\b(?:an?|the) ")


@dataclass(frozen=True)
class Reading:
    wording: str  # equal for texts that differ only in case, punctuation, articles or subject
    yes_no: bool  # it has the form of a single yes/no question
    name: str | None = None  # what it names, in plain form, if it has the form of a guess
    span: Span | None = None  # where that name stands
    quoted: bool = False  # the name is in quotes, as the environment's own guess has it


@lru_cache(maxsize=65_536)
def read(text: str) -> Reading:
    preamble = _PREAMBLE.match(text)
    assert preamble is not None
    start, end = preamble.end(), len(text.rstrip())
    words = " ".join(re.findall(r"\w+", _SUBJECT.sub(r"\1 it", text[start:].casefold())))
    wording = _ARTICLES.sub("", words)
    yes_no = _YES_NO.fullmatch(text, start, end) is not None
    if (guess := _GUESS.fullmatch(text, start, end)) is None:
        return Reading(wording, yes_no)
    quoted = re.search(_QUOTE, guess["opening"]) is not None
    return Reading(wording, yes_no, plain(guess["name"]), guess.span("name"), quoted)
