"""Suggest names. A free tier reads two photos a minute, so the page waits its turn and asks for the rest."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from wearwhy.closet.import_preview import Draft
from wearwhy.services.groq_model import NotYet
from wearwhy.ui.controls import Updates, decoded, hidden
from wearwhy.ui.gate import Gate
from wearwhy.wording import counted

_LONGEST_WAIT_SECONDS = 120  # A longer one means that the day's share is spent.
_MOST_VAIN_WAITS = 3


class _Progress(NamedTuple):
    unasked: list[str]
    named: int = 0
    vain_waits: int = 0
    seconds: float = 0
    since: float = 0  # so that each wait is a change


_PROGRESS = TypeAdapter(_Progress)


class Naming:
    """The waiting is the browser's, so the person's other taps go on meanwhile."""

    def __init__(self, gate: Gate) -> None:
        self._gate, self.progress = gate, hidden()

    def connect(self, tapped: Any, listen: Callable[..., Any]) -> None:
        waiting = """async (progress) => {
            await new Promise((done) => setTimeout(done, 1000 * JSON.parse(progress)[3]));
            await window.wearwhy.pause();
        }"""
        listen("suggest", tapped, lambda draft: self._ask(draft, _Progress(draft.photos_to_name())))
        listen(
            "suggest_more",
            self.progress.change(None, self.progress, js=waiting).then,
            lambda draft, progress: self._ask(draft, decoded(_PROGRESS, progress)),
            self.progress,
        )

    def _ask(self, draft: Draft, before: _Progress) -> Updates:
        names, unasked, refusal = draft.suggest_names(before.unasked)
        named, vain = before.named + len(names), before.vain_waits + 1 if unasked == before.unasked else 0
        said = f"The model named {counted(named, 'photo')}."
        if (
            isinstance(refusal, NotYet)
            and refusal.seconds <= _LONGEST_WAIT_SECONDS
            and vain <= _MOST_VAIN_WAITS
        ):
            progress = _Progress(unasked, named, vain, max(refusal.seconds, 0) + 1, time.time())
            said += f" Waiting its turn for {len(unasked):,} more; keep this page open."
            return self._gate.tell(said) | {self.progress: _PROGRESS.dump_json(progress).decode()}
        stopped = f" It stopped there, as {refusal}." * bool(refusal)
        return self._gate.tell(said + stopped, failed=bool(refusal) and not named)
