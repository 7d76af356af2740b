"""Open questions, each on a topic that has a sentence for each of its values.

A reply states the value. So it is true whatever form the question took, a negated one included.
"""

from typing import Any

from cia.envs.reading import read
from cia.envs.words import Keywords, asked, listed
from cia.envs.world import Move


class Topics:
    """`entries` gives each topic's `ask`, the `words` that mark it, and any `replies` by value."""

    def __init__(self, entries: dict[str, dict[str, Any]]) -> None:
        self.questions: list[str] = [entry["ask"] for entry in entries.values()]
        self.replies: dict[str, dict[str, str]] = {
            topic: entry.get("replies", {}) for topic, entry in entries.items()
        }
        self._asks = {read(entry["ask"]).wording: topic for topic, entry in entries.items()}
        self._keywords = Keywords({topic: listed(e["words"]) for topic, e in entries.items()})

    def find(self, text: str) -> str | None:
        return self._asks.get(read(text).wording) or self._keywords.best(asked(text))

    def move(self, text: str) -> Move:
        topic = self.find(text)
        return Move("question", topic) if topic else Move.unknown(text)
