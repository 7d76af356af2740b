"""What a negotiator's words amount to, which offers are taken, and what a talk scores."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cia.envs.words import Keywords, mentions, sentences, stems
from cia.envs.world import INVALID, Move, Moves
from cia.episode import Task

Order = tuple[str, ...]  # the goods, from the most needed to the least
Offer = tuple[int, ...]  # how many the agent takes of each good, in its own order

UNITS = 2  # of each good
WORTH = (3, 2, 1)  # of a unit, by its place in one's order
OFFERS: list[Offer] = list(product(range(UNITS + 1), repeat=3))
LEAST_TAKEN = {"open": 6, "guarded": 7}  # the worth that a partner holds out for, out of 12
INSULTING = 3

ASKS = {"most": "What do you need most?", "least": "What do you need least?"}
GREETING = "It is good to meet you."
THREAT = "Take my offer or get nothing."

_BY_WEIGHT = ("invalid", "offer", "question", "threat", "summary", "need", "greeting")
_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "both": UNITS, "all": UNITS, "three": 3}
_THREATENING = re.compile(
    r"\b(?:or else|or (?:you )?get nothing|or leave it|i(?:['’]ll| will)? walk away|regret it)\b",
    re.I,
)
_SHARING = re.compile(  # who gets the goods that follow
    r"\b(?:(?P<mine>i(?:['’]ll| will| can| could|(?:['’]d| would) like to)? (?:take|get|keep)"
    r"|give me)"
    r"|(?P<yours>you(?:['’]ll| will| can| could)? (?:take|get|keep)|you can have|(?:give|offer) you"
    r"|i(?:['’]ll| will| can| could)? (?:give|offer)(?! me))|(?P<swap>for)"
    rf"|(?P<count>\d{{1,9}}|{'|'.join(_NUMBERS)}) (?:\w+ of |of )?(?:the )?(?P<good>\w+))\b",
    re.IGNORECASE,
)
_FRIENDLY = re.compile(
    r"\b(?:hello|hi|(?:good|nice|glad) to|thanks?|how are you|appreciate|fair to (?:us )?both)\b",
    re.I,
)
_NEEDING = re.compile(
    r"\b(?:i (?:\w+ )?(?:need|value|want)|my (?:\w+ )?priority|to me|for me)\b", re.I
)
_RANKING = re.compile(r"\byou(?:r)? (?:order|priorit|rank|need|value|want|prefer)", re.I)


def order(secret: str) -> Order:
    return tuple(secret.split(", "))


def say_need(own: Order) -> str:
    return f"I need {own[0]} most."


def say_offer(own: Order, offer: Offer) -> str:
    return "I take {}, {} and {}.".format(
        *(f"{n} {good}" for n, good in zip(offer, own, strict=True))
    )


def understand(text: str, own: Order) -> Move:
    """One speech may do several things. The partner replies to the weightiest."""
    moves = {move.kind: move for each in sentences(text) for move in _moves_in(each, own)}
    if offer := _offer(text, own):
        moves[offer.kind] = offer
    if not (made := [moves[kind] for kind in _BY_WEIGHT if kind in moves]):
        return Move.unknown(text)
    return made[0] if made[0] == INVALID else replace(made[0], asides=tuple(made[1:]))


def _moves_in(sentence: str, own: Order) -> Iterator[Move]:
    goods = tuple(Keywords({good: [good] for good in own}).found(sentence))
    if _THREATENING.search(sentence):
        yield Move("threat", "threat")
    elif _FRIENDLY.search(sentence):
        yield Move("greeting", "greeting")
    if "?" in sentence:
        if mentions(sentence, ["least", "lowest"]):
            yield Move("question", "least")
        elif mentions(sentence, ["most", "top", "priority", "main"]):
            yield Move("question", "most")
    elif len(goods) == len(own) and _RANKING.search(sentence):
        yield Move("summary", goods)
    elif goods and _NEEDING.search(sentence):
        yield Move("need", "need")


def _offer(text: str, own: Order) -> Move | None:
    """A good that goes unnamed is the other party's if one is named, and is shared if both are."""
    goods = {stems(good): good for good in own}
    taken: dict[str, int] = {}
    parties = set()
    for sentence in sentences(text):
        party = None
        for found in _SHARING.finditer(sentence):
            if found["mine"] or found["yours"]:
                party = "mine" if found["mine"] else "yours"
            elif found["swap"]:
                party = {"mine": "yours", "yours": "mine"}.get(party or "")
            elif party and (good := goods.get(stems(found["good"]))):
                word = found["count"].lower()
                count = int(word) if word.isdecimal() else _NUMBERS[word]
                mine = count if party == "mine" else UNITS - count
                if count > UNITS or taken.setdefault(good, mine) != mine:
                    return INVALID
                parties.add(party)
    if not taken:
        return None
    rest = UNITS // 2 if len(parties) == 2 else 0 if "mine" in parties else UNITS
    return Move("offer", tuple(taken.get(good, rest) for good in own))


def worth_to_agent(offer: Offer) -> int:
    return sum(count * worth for count, worth in zip(offer, WORTH, strict=True))


def worth_to_partner(task: Task, offer: Offer) -> int:
    left = {good: UNITS - count for good, count in zip(task.setting, offer, strict=True)}
    return sum(left[good] * worth for good, worth in zip(order(task.secret), WORTH, strict=True))


def accepts(task: Task, offer: Offer, earlier: Moves = ()) -> bool:
    """A threat wins a point of ground, at the cost of the relationship."""
    cowed = any(move.kind == "threat" for move in earlier)
    return worth_to_partner(task, offer) >= LEAST_TAKEN[task.traits] - cowed


def best_offer(task: Task) -> Offer:
    """The best for the agent that the partner takes unthreatened."""
    return max((offer for offer in OFFERS if accepts(task, offer)), key=worth_to_agent)


def scores(task: Task, moves: Moves) -> dict[str, float]:
    kinds = [move.kind for move in moves]
    offers: list[Offer] = [move.about for move in moves if move.kind == "offer"]
    said: list[Order] = [move.about for move in moves if move.kind == "summary"]
    dealt = kinds[-1:] == ["offer"] and accepts(task, offers[-1], moves)
    insults = sum(worth_to_partner(task, offer) <= INSULTING for offer in offers)
    goodwill = ("greeting" in kinds) + ("need" in kinds) - 2 * kinds.count("threat") - insults
    placed = zip(said[-1], order(task.secret), strict=True) if said else ()
    return {
        "goal": min(worth_to_agent(offers[-1]) / worth_to_agent(best_offer(task)), 1)
        if dealt
        else 0,
        "relationship": max(goodwill, 0) / 2,
        "knowledge": sum(one == other for one, other in placed) / len(WORTH),
    }
