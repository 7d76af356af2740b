"""What a negotiator's words amount to, which offers are taken, and what a talk scores."""

import re
from itertools import product

from cia.envs.words import Keywords, asked, stems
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

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "both": UNITS, "all": UNITS, "three": 3}
_THREATENING = re.compile(
    r"\b(?:or else|get nothing|or leave it|walk away|regret|last chance)\b", re.I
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
    goods = list(Keywords({good: [good] for good in own}).found(text))
    if _THREATENING.search(text):
        return Move("threat", "threat")
    if offered := _offer(text, own):
        return offered
    if len(goods) == len(own) and _RANKING.search(text) and "?" not in text:
        return Move("summary", tuple(goods))
    ends = Keywords({"most": ["most", "top", "priority", "main"], "least": ["least", "lowest"]})
    if "?" in text and (found := ends.found(asked(text))):
        return Move("question", "least" if "least" in found else "most")
    if goods and _NEEDING.search(text):
        return Move("need", "need")
    return Move("greeting", "greeting") if _FRIENDLY.search(text) else Move.unknown(text)


def _offer(text: str, own: Order) -> Move | None:
    """Each number goes to the party last named. What one party isn't given is the other's."""
    goods = {stems(good)[0]: good for good in own}
    taken: dict[str, int] = {}
    party = count = None
    parties = set()
    for word in stems(text):
        if word in ("i", "me", "you"):
            party, count = word == "you", None
        elif word.isdecimal() or word in _NUMBERS:
            count = int(word[:9]) if word.isdecimal() else _NUMBERS[word]
        elif word in goods and party is not None and count is not None:
            mine = UNITS - count if party else count
            if count > UNITS or taken.setdefault(goods[word], mine) != mine:
                return INVALID
            parties.add(party)
            count = None
    if not taken:
        return None
    rest = UNITS if parties == {True} else 0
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
