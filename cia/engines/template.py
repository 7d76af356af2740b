"""Turns messages into tokens one at a time, so that a history is only ever appended to.

The model's chat template is rendered once, around markers, to learn what stands between messages.
It is never rendered on a history, since some templates rewrite earlier turns.
"""

import json
import re
from datetime import date
from functools import lru_cache
from string import Template
from typing import TYPE_CHECKING

from jinja2 import TemplateError

from cia.engines.base import Continuation
from cia.episode import Message, Span
from cia.mistakes import Mistake

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

_MARKER = re.compile(r"@@(\d+)@@")
_DATE = date(2024, 7, 26)  # for templates that would give today's, and so change overnight
_CACHED = 16_384  # texts recur: most replies are "Yes" or "No"
_JINJA = Template("""\
{%- set chat = messages if messages[0].role == 'system' else $default + messages %}
{%- set opened = 2 if chat[0].role == 'system' else 1 %}
{{- ($with_system) if opened == 2 else ($without_system) }}
{%- for message in chat[opened:] %}
    {%- if message.role == 'assistant' %}
        {{- $prompt + message.content + $end }}
    {%- else %}
        {{- $before_reply + message.content + $after_reply }}
    {%- endif %}
{%- endfor %}
{%- if add_generation_prompt %}
    {{- $prompt }}
{%- endif %}""")


class ChatTemplate:
    def __init__(self, tokenizer: "PreTrainedTokenizerBase") -> None:
        if not tokenizer.chat_template:
            raise Mistake(
                f"{tokenizer.name_or_path} has no chat template. Choose a chat (instruct) model."
            )
        self.tokenizer = tokenizer
        added = tokenizer.added_tokens_decoder
        self._special = {token.content: id_ for id_, token in added.items() if token.special}
        self._spelt = re.compile("|".join(map(re.escape, self._special)) or "(?!)")

        *_, between, _, self._after_reply = self._frame(("user", "assistant", "user"))
        if (end := self._spelt.search(between)) is None:
            raise Mistake(
                f"The chat template of {tokenizer.name_or_path} ends the assistant's turn with no "
                "special token, so its turns can't be told apart. Choose another model."
            )
        self.end_of_turn = self._special[end[0]]
        self.stops = frozenset({self.end_of_turn, tokenizer.eos_token_id} - {None})
        self._end_text, self._before_reply = end[0], between[end.end() :]

        self.before_reply = self._encode([self._before_reply], self._end_text)[0]

        self._briefing = lru_cache(_CACHED)(self._encode_briefing)
        self.reply = lru_cache(_CACHED)(self._encode_reply)
        self.speech = lru_cache(_CACHED)(self._encode_speech)
        self.guess = lru_cache(_CACHED)(self._encode_guess)
        self.rivals = lru_cache(256)(self._encode_rivals)
        self.text = lru_cache(_CACHED)(self._decode)
        self.tokens_of = lru_cache(_CACHED)(self._find_tokens)

    def briefing(self, messages: list[Message]) -> tuple[int, ...]:
        """The opening messages, up to where the agent starts to speak."""
        return self._briefing(tuple((each["role"], each["content"]) for each in messages))

    def _encode_briefing(self, messages: tuple[tuple[str, str], ...]) -> tuple[int, ...]:
        roles, contents = zip(*messages, strict=True)
        pieces = self._opening(roles)
        pieces[1::2] = [contents[int(index)] for index in pieces[1::2]]
        return self._encode(pieces)[0]

    def _opening(self, roles: tuple[str, ...]) -> list[str]:
        try:
            pieces = self._frame(roles)
        except TemplateError:
            pieces = []
        if len(pieces) // 2 >= len(roles):
            return pieces
        # The template rejects or drops a system message, so all go into the user's.
        before, _, after = self._frame(("user",))
        joined = [piece for at in range(len(roles)) for piece in ("\n\n", str(at))]
        return [before, *joined[1:], after]

    def as_jinja(self, system: str | None) -> str:
        """A chat template that renders a whole conversation as it is built here, turn by turn.

        `system` is for conversations that bring no system message.
        """
        prompt = self._frame(("user",))[-1].removeprefix(self._frame(("user",), False)[-1])

        def quoted(text: str) -> str:
            return json.dumps(text.removesuffix(prompt), ensure_ascii=False)

        def opening(*roles: str) -> str:
            pieces = enumerate(self._opening(roles))
            return " + ".join(f"chat[{p}].content" if at % 2 else quoted(p) for at, p in pieces)

        return _JINJA.substitute(
            default=f"[{{'role': 'system', 'content': {quoted(system)}}}]" if system else "[]",
            with_system=opening("system", "user"),
            without_system=opening("user"),
            prompt=json.dumps(prompt, ensure_ascii=False),
            end=quoted(self._end_text),
            before_reply=quoted(self._before_reply),
            after_reply=quoted(self._after_reply),
        )

    def _encode_reply(self, text: str) -> tuple[int, ...]:
        """From after the agent's end-of-turn token up to where it speaks again."""
        return self._encode([self._before_reply, text, self._after_reply], self._end_text)[0]

    def _encode_speech(self, text: str) -> tuple[int, ...]:
        """A turn that the agent didn't sample, with its end-of-turn token."""
        return (*self._encode(["", text, ""], self._after_reply)[0], self.end_of_turn)

    def _encode_guess(self, text: str, name: Span) -> Continuation:
        """A turn up to the end of the name in it, scored on the tokens that overlap the name."""
        ids, spans = self._encode(["", text, ""], self._after_reply)
        inside = [at for at, (start, end) in enumerate(spans) if start < name[1] and end > name[0]]
        return Continuation(ids[: inside[-1] + 1], inside[0])

    def _encode_rivals(self, guesses: tuple[tuple[str, Span], ...]) -> tuple[Continuation, ...]:
        """Guesses as events that exclude each other, so that their scores can be normalised.

        A name that begins another, as "dog" does "dog house", takes the token after it too.
        """
        alone = [self.guess(*each) for each in guesses]
        stems = {each.ids[:at] for each in alone for at in range(len(each.ids))}
        start = min((each.scored_from for each in alone), default=0)
        return tuple(
            Continuation(self.speech(text)[: len(each.ids) + (each.ids in stems)], start)
            for (text, _), each in zip(guesses, alone, strict=True)
        )

    def _decode(self, ids: tuple[int, ...]) -> str:
        spoken = [id_ for id_ in ids if id_ not in self.stops]
        return str(self.tokenizer.decode(spoken, clean_up_tokenization_spaces=False))

    def _find_tokens(self, ids: tuple[int, ...], characters: Span) -> Span:
        """Which of a sampled turn's tokens spell these characters of its text."""
        prefixes = [self._decode(ids[: at + 1]) for at in range(len(ids))]
        start, end = characters
        # A token that holds part of a character's bytes decodes to a placeholder for it.
        whole = self._decode(ids)[:end]
        first = next(at for at, prefix in enumerate(prefixes) if len(prefix) > start)
        last = next(at for at, prefix in enumerate(prefixes) if prefix.startswith(whole))
        return first, last + 1

    def _frame(self, roles: tuple[str, ...], prompt: bool = True) -> list[str]:
        """The template's own text, with the index of a message between each piece and the next."""
        messages = [{"role": role, "content": f"@@{at}@@"} for at, role in enumerate(roles)]
        text = self.tokenizer.apply_chat_template(
            messages,
            tokenize=False,
            add_generation_prompt=prompt,
            enable_thinking=False,
            strftime_now=_DATE.strftime,
        )
        return _MARKER.split(str(text))

    def _encode(self, pieces: list[str], after: str = "") -> tuple[tuple[int, ...], list[Span]]:
        """The ids and character spans of template text (even pieces) and contents (odd pieces).

        They are encoded as they would be following `after`, since a tokenizer may treat the start
        of a text differently. A content that spells a special token stays text.
        """
        if any(self._spelt.search(content) for content in pieces[1::2]):
            parts = [(piece, at % 2 == 1) for at, piece in enumerate(pieces)]
            parts[0] = (after + pieces[0], False)
        else:
            parts = [(after + "".join(pieces), False)]
        ids: list[int] = []
        spans: list[Span] = []
        shift = -len(after)
        for text, as_text in parts:
            encoded = self.tokenizer(
                text,
                add_special_tokens=False,
                split_special_tokens=as_text,
                return_offsets_mapping=True,
                verbose=False,
            )
            for id_, (start, end) in zip(encoded.input_ids, encoded.offset_mapping, strict=True):
                if end + shift > 0 or start + shift >= 0:
                    ids.append(id_)
                    spans.append((start + shift, end + shift))
            shift += len(text)
        return tuple(ids), spans
