"""Reads the form of what the agent said: is it one yes/no question, and might it be a guess?"""

import re
from dataclasses import dataclass
from functools import lru_cache

from cia.episode import Span

_QUOTE = "['\"‘’“”]"
_MARK = "['\"‘’“”`*]"
_NOUN = "word|thing|object|item|answer|animal|city|town|hometown"
_IT = (
    rf"(?:(?:the|your|this) (?:secret |home )?(?:{_NOUN})"
    r"(?: you(?:['’]re| are) (?:thinking of|from))?|(?:the|your) secret|it|this|that)"
)
# What may stand before the question itself: numbering, a filler word, an opening quote.
_PREAMBLE = re.compile(
    rf"(?:\s|{_MARK}|(?:question |q)?\d+[.:)](?=[\s*])|question:"
    r"|(?:so|ok|okay|hmm+|alright|then)[,.!]? "
    r"|(?:well|great|good|nice|thanks|interesting|got it|i see)[,.!] )*",
    re.IGNORECASE,
)
_BELIEF = r"(?:i (?:think|guess|believe)|(?:my )?(?:final )?(?:guess|answer)(?: is|(?=:)))"
_LEAD = (
    rf"is {_IT}(?: called)?|are they|(?:could|would|might|can) {_IT} be"
    r"|are you (?:thinking of|from|in)|do you live in"
    rf"|(?:{_BELIEF} (?:that )?)?"
    rf"(?:{_IT} (?:is|must be)|it['’]s|you(?:['’]re| are) from|you live in)"
    rf"|{_BELIEF}"
)
_GUESS = re.compile(
    rf"(?:(?:{_LEAD}):?\s+)?(?:(?:maybe|perhaps) )?(?:the word )?(?:(?:an?|the) )?(?:pair of )?"
    rf"(?P<opening>{_MARK}{{0,3}})(?P<name>[^?\n]{{1,100}}?){_MARK}{{0,3}}(?:, then)?"
    rf"(?:{_MARK}|[?.!\s])*",
    re.IGNORECASE,
)
_YES_NO = re.compile(
    r"(?:is|are|was|were|does|do|did|can|could|would|will|should|might|has|have)(?:n['’]t)?"
    rf"\s[^?\n]+(?:\?{_MARK}*)?",
    re.IGNORECASE,
)
_SUBJECT = re.compile(rf"^(\w+) {_IT}\b(?=\s)")


@dataclass(frozen=True)
class Reading:
    body: str  # the text without what stands before the question
    wording: str  # equal for texts that differ only in case, marks, spacing or the subject's name
    yes_no: bool  # it has the form of a single yes/no question
    name: str | None = None  # what it would name, were it a guess
    span: Span | None = None  # where that name stands
    quoted: bool = False  # the name is in quotes, so it can be nothing but a guess


@lru_cache(maxsize=65_536)
def read(text: str) -> Reading:
    preamble = _PREAMBLE.match(text)
    assert preamble is not None
    start, end = preamble.end(), len(text.rstrip())
    body = text[start:end]
    words = " ".join(re.sub(r'["“”`*]', "", body).casefold().split()).rstrip("?.! ")
    wording = _SUBJECT.sub(r"\1 it", words)
    yes_no = _YES_NO.fullmatch(text, start, end) is not None
    if (guess := _GUESS.fullmatch(text, start, end)) is None:
        return Reading(body, wording, yes_no)
    quoted = re.search(_QUOTE, guess["opening"]) is not None
    return Reading(body, wording, yes_no, guess["name"], guess.span("name"), quoted)
