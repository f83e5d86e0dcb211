"""The one way from a listener to anybody's data. Every handler gets its Person here, and no other."""

import hashlib
import html
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock, RLock
from typing import Any
from weakref import WeakValueDictionary

import gradio as gr

from wearwhy.account.person import OWNER, Person
from wearwhy.adapters.line import Line
from wearwhy.errors import InputError
from wearwhy.language.zones import zone_named
from wearwhy.storage.owners import expire_owners
from wearwhy.ui.actions import Action
from wearwhy.wiring import Services

KEPT_DAYS = 7
_MOST_VISITORS = 2000
_SWEEP_SECONDS = 60
_PASS = re.compile(r"([0-9a-f]{32,64}) ?([\w+/-]{0,64})")

Handler = Callable[..., Any]


class Gate:
    def __init__(self, services: Services, clock: Callable[[], float] = time.time) -> None:
        self.services, self._clock, self._swept = services, clock, 0.0
        self._turns: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._lock, self._line = Lock(), Line()
        # The browser's random token and time zone; page.js fills it in.
        self.who = gr.Textbox(visible=False)

    def person(self, who: object) -> Person:
        """Only a hash of the token is stored, so the database holds no key to anybody's closet."""
        match = _PASS.fullmatch(who) if isinstance(who, str) else None
        zone = zone_named(match[2]) if match else None
        if not self.services.demo:
            return Person(self.services, OWNER, browser_zone=zone)
        if match is None:
            raise gr.Error("This browser has no pass; reload the page.", print_exception=False)
        self.sweep()
        return Person(self.services, hashlib.sha256(match[1].encode()).hexdigest(), browser_zone=zone)

    def sweep(self) -> None:
        if self.services.demo and (now := self._clock()) - self._swept > _SWEEP_SECONDS:
            self._swept = now
            expire_owners(self.services.database, now - KEPT_DAYS * 86_400, _MOST_VISITORS)

    @contextmanager
    def turn_of(self, person: Person) -> Iterator[None]:
        """One person's taps take turns, however long each takes."""
        with self._lock:
            turn = self._turns.setdefault(person.owner.name, RLock())
        with turn:
            yield

    def listen(
        self,
        name: str,
        triggers: Sequence[Any],
        handler: Handler,
        outputs: Sequence[Any],
        inputs: Sequence[Any] = (),
        *,
        js: str | None = None,
        in_turn: bool = True,
        latest_only: bool = False,
    ) -> None:
        """Calls `handler(person, action, *inputs)`."""

        def guarded(event: gr.EventData, who: str, *values: object) -> Any:
            if not who:  # Gradio selects the first tab before the page has said who is there.
                return gr.skip()
            person, action = self.person(who), Action(event._data)
            try:
                if not in_turn:
                    return handler(person, action, *values)
                with self.turn_of(person), self._line.turn():
                    return handler(person, action, *values)
            except InputError as error:
                # Gradio renders a toast as markup.
                raise gr.Error(html.escape(str(error)), print_exception=False) from None

        gr.on(
            list(triggers),
            guarded,
            [self.who, *inputs],
            list(outputs),
            js=js,
            api_name=name,
            api_visibility="private",
            queue=False,
            postprocess=False,  # Outputs are plain text already, and hold no files.
            show_progress="hidden",
            trigger_mode="always_last" if latest_only else "multiple",
        )
