"""A tokenizer for a model that starts from nothing: whole words, and bytes for the rest."""

from collections.abc import Iterable

from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast

_CHAT_TEMPLATE = (
    "{% for message in messages %}"
    "{% if message.role == 'assistant' %}<|agent|>{{ message.content }}<|end|>"
    "{% elif message.role == 'system' %}{{ message.content + '\\n' }}"
    "{% else %}{{ message.content }}{% endif %}"
    "{% endfor %}"
    "{% if add_generation_prompt %}<|agent|>{% endif %}"
)


def word_tokenizer(phrases: Iterable[str]) -> PreTrainedTokenizerFast:
    splitter = pre_tokenizers.ByteLevel(add_prefix_space=False)
    words = {word for phrase in phrases for word, _ in splitter.pre_tokenize_str(phrase)}
    pieces = sorted(words | set(pre_tokenizers.ByteLevel.alphabet()))
    # With equal scores, a unigram model spells each word in the fewest pieces.
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces]))
    tokenizer.pre_tokenizer = splitter
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|agent|>", "<|end|>"])
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|end|>", chat_template=_CHAT_TEMPLATE
    )
