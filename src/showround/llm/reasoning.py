"""Remove reasoning that comes as plain text. Where a chat template writes `<think>`, the model writes only the end."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing

from showround.llm import phrases
from showround.llm.stream import Completion

_CLOSING = "</think>"
_THINKING_MODEL = re.compile(r"thinking|qwq|\br1\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?؟。！？\n]")


class ReasoningFilter:
    """For one endpoint. It holds a reply back if the model's name, its last reply or the first words say to."""

    def __init__(self, model: str) -> None:
        self._is_expected = _THINKING_MODEL.search(model) is not None

    async def answer(self, texts: AsyncGenerator[str, None], completion: Completion) -> AsyncGenerator[str, None]:
        held, is_holding, is_reasoning = "", True, self._is_expected
        async with aclosing(texts):
            async for text in texts:
                held += text
                if _CLOSING in held:
                    held, is_holding = held.partition(_CLOSING)[2], False
                elif completion.has_reasoning:
                    is_holding = False  # The server has set it apart.
                elif is_holding and not is_reasoning and _SENTENCE_END.search(text):
                    # No sentence is sent before its end, so waiting for that costs no time.
                    is_holding = is_reasoning = phrases.has("reasoning", held)
                if not is_holding:
                    yield held
                    held = ""
        _, closing, answer = completion.text.partition(_CLOSING)
        if closing:
            self._is_expected, completion.text = True, answer
        elif completion.finish_reason != "length":
            self._is_expected = False
        elif is_holding and is_reasoning:
            held = completion.text = ""
        if held:
            yield held
