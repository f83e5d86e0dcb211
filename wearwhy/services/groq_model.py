"""Asks a Groq model, within a deadline and an allowance. The key stays in this file."""

import base64
import time
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from wearwhy.services.background import in_background, wait_for

if TYPE_CHECKING:
    import groq

DEFAULT_MODEL = "openai/gpt-oss-20b"
DEFAULT_VISION_MODEL = "qwen/qwen3.8-27b"
DEADLINE_SECONDS = 7.0
_REPLY_TOKENS = 700  # Reasoning spends these too.
_IMAGE_TOKENS = 2048
_MINUTE, _DAY = 60, 86_400

Schema = dict[str, Any]


class ModelError(Exception):
    """The message is a short phrase of our own, safe to show."""


class NotYet(ModelError):
    """A rate limit, which lifts after that many seconds."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class Limit(NamedTuple):
    seconds: int
    calls: int
    tokens: int


# Groq's free tier allows 30 calls and 8,000 tokens a minute, and 1,000 calls and 200,000 tokens a day.
OVERALL = (Limit(_MINUTE, 20, 7_000), Limit(_DAY, 800, 180_000))
EACH_VISITOR = (Limit(_MINUTE, 3, 7_000), Limit(_DAY, 20, 25_000))


class Allowance:
    """Keeps a crowd within the owner's free tier."""

    def __init__(self) -> None:
        from limits import storage, strategies

        self._window, self._lock = strategies.MovingWindowRateLimiter(storage.MemoryStorage()), Lock()

    def spend(self, visitor: str, tokens: int) -> None:
        from limits import RateLimitItemPerSecond as Rate

        charges = [
            (Rate(most, limit.seconds, unit), whose, who, cost)
            for limits, whose, who in ((EACH_VISITOR, "your", visitor), (OVERALL, "the", ""))
            for limit in limits
            for unit, most, cost in (("calls", limit.calls, 1), ("tokens", limit.tokens, tokens))
        ]
        with self._lock:  # All are tested before any is charged, so a refusal costs nothing.
            refusals = [
                (whose, self._window.get_window_stats(rate, whose, who).reset_time - time.time())
                for rate, whose, who, cost in charges
                if not self._window.test(rate, whose, who, cost=cost)
            ]
            if refusals:
                whose, seconds = refusals[0][0], max(seconds for _, seconds in refusals)
                raise NotYet(f"{whose} share of this demo's model is used up for now", seconds)
            for rate, whose, who, cost in charges:
                self._window.hit(rate, whose, who, cost=cost)


@dataclass
class LanguageModel:
    key: str = field(repr=False)
    name: str = DEFAULT_MODEL
    vision_name: str = DEFAULT_VISION_MODEL
    base_url: str | None = None
    allowance: Allowance | None = None
    deadline: float = DEADLINE_SECONDS

    def ask(
        self,
        visitor: str,
        instructions: str,
        facts: str,
        jpeg: bytes | None = None,
        schema: Schema | None = None,
    ) -> str:
        """Plain text, JSON if there is a schema, or a ModelError."""
        if self.allowance:
            asked = len(instructions + facts) // 4 + (_IMAGE_TOKENS if jpeg else 0)
            self.allowance.spend(visitor, asked + _REPLY_TOKENS)
        try:
            return wait_for(
                in_background(lambda: self._complete(instructions, facts, jpeg, schema)), self.deadline
            )
        except TimeoutError:
            raise ModelError("the model took too long") from None

    @cached_property
    def _client(self) -> "groq.Groq":
        import groq

        # With retries on, the SDK sleeps for as long as a 429 asks.
        return groq.Groq(api_key=self.key, base_url=self.base_url, max_retries=0, timeout=self.deadline + 1)

    def _complete(self, instructions: str, facts: str, jpeg: bytes | None, schema: Schema | None) -> str:
        name, setting = (self.vision_name, "GROQ_VISION_MODEL") if jpeg else (self.name, "GROQ_MODEL")
        content: Any = facts
        if jpeg:
            picture = {"url": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"}
            content = [{"type": "text", "text": facts}, {"type": "image_url", "image_url": picture}]
        effort = "low" if "gpt-oss" in name else "none" if "qwen" in name else None
        extras: dict[str, object] = {"reasoning_effort": effort} if effort else {}
        if schema:
            strict = {"name": "reading", "strict": True, "schema": schema}
            extras["response_format"] = {"type": "json_schema", "json_schema": strict}
        try:
            reply = self._client.chat.completions.create(
                model=name,
                messages=[{"role": "system", "content": instructions}, {"role": "user", "content": content}],
                max_completion_tokens=_REPLY_TOKENS,
                temperature=0 if schema else 0.5,
                extra_body=extras or None,
            )
            choice = reply.choices[0]
            text = (choice.message.content or "").strip()
        except Exception as error:  # Its own words may quote the key, so they go no further.
            raise _failure(error, name, setting) from None
        if choice.finish_reason != "stop" or not text:
            raise ModelError(f"the model's reply was {'cut off' if text else 'empty'}")
        if self.key in text and len(self.key) > 8:
            raise ModelError("the model's reply could not be used")
        return text


def _failure(error: Exception, name: str, setting: str) -> ModelError:
    import groq

    if isinstance(error, groq.RateLimitError):
        asked = error.response.headers.get("retry-after", "")
        return NotYet("Groq's rate limit was reached", int(asked) if asked.isdecimal() else _MINUTE)
    return ModelError(_cause(error, name, setting))


def _cause(error: Exception, name: str, setting: str) -> str:
    import groq

    if isinstance(error, groq.APIStatusError):
        if error.status_code == 404 or "model_decommissioned" in str(error.body):
            return f"the model {name} is retired or unknown; set {setting} to a current one"
        causes = {
            401: "Groq refused the key",
            403: f"Groq blocks {name} for this account or network; allow it at Groq, or change {setting}",
        }
        return causes.get(error.status_code, f"Groq gave error {error.status_code}")
    if isinstance(error, groq.APITimeoutError):
        return "the model took too long"
    return (
        "Groq could not be reached"
        if isinstance(error, groq.APIConnectionError)
        else "the model's reply could not be read"
    )
