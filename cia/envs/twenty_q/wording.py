"""Reduces a yes/no question to its predicate, which is equal for wordings that ask the same.

    Is the object typically found in a kitchen?   in kitchen
    Is it something that you use to cook?         for cook
    Does it lack wheels?                          not has wheel

A word is dropped only where a rule names it, so one that changes the meaning ("rarely", "only",
"ever") stays, and the predicate then matches no fact. So does the article of "an orange".
"""

import re
import unicodedata

Rules = list[tuple[re.Pattern[str], str]]


def _rules(*rules: tuple[str, str]) -> Rules:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


_PUNCTUATION = re.compile(r"[*_`\"“”?!,]|\.(?!\d)|(?<=\w)[-\u2010–](?=\w)")
_SAME_WORD = {
    word: usual
    for usual, words in {
        "a": "an",
        "bigger": "larger",
        "big": "large",
        "can not": "cannot cant",
        "color": "colour",
        "colorful": "colourful",
        "does not": "doesnt",
        "gray": "grey",
        "indoor": "indoors",
        "is not": "isnt",
        "jewelry": "jewellery",
        "man made": "manmade",
        "outdoor": "outdoors",
        "that is": "thats",
        "you are": "youre",
        "": "typically usually commonly generally normally often frequently primarily mainly "
        "mostly predominantly traditionally actually physically",
    }.items()
    for word in words.split()
}

_THING = "(?:thing|object|item)"
_YOU = "(?:you|i|we|one|people|humans|someone|a person|most people)"
_IT = (
    rf"(?:(?:the|your|this|that) (?:secret |mystery )?(?:{_THING}|word|answer|animal|creature"
    r"|plant|food|place|vehicle|tool)(?: (?:that )?you are thinking (?:of|about)| in question)?"
    r"|what you are thinking of|(?:the|your) secret|it|this|that|they)"
)
_QUESTION_TO_CLAUSE = _rules(
    (rf"(?:is|are) {_IT} (.+)", r"\1"),
    (rf"(?:would|will) {_IT} be (.+)", r"\1"),
    (rf"does {_IT} (?:refer to|represent|describe|count as) (.+)", r"\1"),
    (rf"(?:are you thinking of|would {_YOU} (?:call|consider) {_IT}) (.+)", r"\1"),
    (rf"has {_IT} got (.+)", r"has \1"),
    (rf"(?:does|do|would|will) {_IT} (.+)", r"does \1"),
    (rf"(?:can|could) {_IT} (.+)", r"can \1"),
    (rf"was {_IT} ((?:made|created|built) by .+|invented|manufactured)", r"\1"),
    (rf"(?:do|does|would|might) {_YOU} (.+?) {_IT}\b(.*)", r"you \1\2"),
    (rf"(?:can|could) {_YOU} (.+?) {_IT}\b(.*)", r"you can \1\2"),
)
_SOMETHING = rf"(?:something|a {_THING})"
_CLAUSE = _rules(
    (r"^(?:considered|classified|regarded)(?: to be| as)? ", ""),
    (r"\b(?:a|some|any) (?:type|kind|sort|form|species) of (?:a )?", "a "),
    (rf"^{_SOMETHING} (?:that|which) (?!(?:is|can|could|has|does|{_YOU}) )", "does "),
    (rf"^{_SOMETHING} (?!or |and )(?:that |which )?", ""),
    (r"^is ", ""),
    (rf"^{_YOU} (?:would |might )?(?=\w)(?!or |and )", "you "),
    (r"^(you )?could ", r"\1can "),
    (r"^(?:able to|does have the ability to) ", "can "),
    (r"^unable to ", "can not "),
    (r"^(?:does lacks?|does not have|(?:does have|has) no|without) ", "not has "),
    (r"^(does|can|you can) not ", r"not \1 "),
)
_WHERE = r"(?:in|inside|within|on|at|indoor|outdoor|outside|underground|underwater)\b"
_PREDICATE = _rules(
    # Plurals. "Is it oranges?" names a thing, like "Is it an orange?".
    (r"^(?=\w+[^siu]s$)", "a "),
    (r"(?<=\w\w)ies\b", "y"),
    (r"(?<=[cs]h)es\b|(?<=\w\w[^siu ])(?<!\bdoe)s\b", ""),
    (rf"^a (\w+(?: \w+)?) {_THING}$", r"\1"),
    (r"^(?:a )?non ?(\w+)$", r"not \1"),
    (r" in (?:color|shape|size|texture)$| (?:colored|shaped)$| to the touch$", ""),
    (r"(?<= )(?:a|the|your|its|ones|any|some)(?: typical| average| standard)? ", ""),
    (r"^(?:does )?have ", "has "),
    (r"^(?:made (?:from|out of|up of)|composed of|does consist of) ", "made of "),
    (r"^(?:related to|associated with|has (?:something |anything )?to do with) ", "about "),
    (rf"^(?:(?:can be )?(?:found|located|kept)|you (?:can )?(?:find|keep)) (?={_WHERE})", ""),
    (r"^(?:inside(?: of)?|within|at) ", "in "),
    (rf"^does live (?={_WHERE})", "alive and "),  # a ship is in water, but doesn't live there
    (r"^(?:used|designed|meant|intended|made|you use) (?:for|to) ", "for "),
    (r"^you use ", "used "),
    # "For cutting" and "to cut", "for writing" and "to write".
    (r"^for (\w{2,}?)(\w)\2?(?:ing|e)?\b", r"for \1\2"),
)


def words(text: str) -> str:
    """The text without case or punctuation. Signs such as < and + carry meaning, and stay."""
    text = re.sub("['‘’]", "", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(_PUNCTUATION.sub(" ", text).split())


def predicate(question: str) -> str | None:
    """What the question asks of the secret, or None if it isn't a question about the secret."""
    question = _usual_words(question)
    for pattern, clause in _QUESTION_TO_CLAUSE:
        if match := pattern.fullmatch(question):
            return clause_predicate(match.expand(clause))
    return None


def clause_predicate(clause: str) -> str:
    """The predicate of a clause with no subject: "a living thing", "has wheels", "you eat"."""
    clause = _usual_words(clause)
    if not clause.startswith("not "):
        clause = _rewrite(clause, _CLAUSE)
    if clause.startswith("not "):
        return "not " + _rewrite(_rewrite(clause.removeprefix("not "), _CLAUSE), _PREDICATE)
    return _rewrite(clause, _PREDICATE)


def _usual_words(text: str) -> str:
    return " ".join(filter(None, (_SAME_WORD.get(word, word) for word in words(text).split())))


def _rewrite(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        if pattern.search(text):  # several times faster than a `sub` that finds nothing
            text = pattern.sub(replacement, text)
    return text
