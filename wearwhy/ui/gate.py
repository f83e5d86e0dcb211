"""The way from the network to anybody's data. Every listener and endpoint gets its Person here."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import datetime
from functools import partial
from threading import Lock, RLock
from typing import Any
from weakref import WeakValueDictionary

import gradio as gr

from wearwhy.errors import Busy, InputError
from wearwhy.person.account import OWNER, Person
from wearwhy.reading.zones import zone_named
from wearwhy.store.owners import expire_owners
from wearwhy.ui.controls import Updates, display, hidden
from wearwhy.ui.render import part
from wearwhy.wiring import Services

KEPT_DAYS = 7
_MOST_VISITORS = 2000
_SWEEP_SECONDS = 60
_PASS = re.compile(r"([0-9a-f]{32,64}) ?([\w+/-]{0,64})")


class Gate:
    def __init__(self, services: Services, clock: Callable[[], float] = time.time) -> None:
        self._services, self._clock, self._swept = services, clock, 0.0
        self._turns: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._lock = Lock()
        self.demo, self.has_model = services.demo, services.model is not None
        self.who = hidden()  # The browser's random token and time zone; page.js fills it in.
        self.upload = hidden()  # One for all files, as Gradio keeps the last value of each component.
        self.notice = display(elem_id="notice")

    def person(self, who: object) -> Person:
        """Only a hash of the token is stored, so the database holds no key to anybody's closet."""
        match = _PASS.fullmatch(who) if isinstance(who, str) else None
        zone = zone_named(match[2]) if match else None
        if not self.demo:
            return Person(self._services, OWNER, browser_zone=zone)
        if match is None:
            raise InputError("This browser has no pass; reload the page.")
        self.sweep()
        return Person(self._services, hashlib.sha256(match[1].encode()).hexdigest(), browser_zone=zone)

    def caller(self, now: datetime | None = None) -> Person:
        """Of an endpoint. In a demo all are one visitor who has saved nothing, and share one allowance."""
        return Person(self._services, "api" if self.demo else OWNER, now=now)

    def sweep(self) -> None:
        if self.demo and (now := self._clock()) - self._swept > _SWEEP_SECONDS:
            self._swept = now
            expire_owners(self._services.database, now - KEPT_DAYS * 86_400, _MOST_VISITORS)

    @contextmanager
    def turn_of(self, person: Person) -> Iterator[None]:
        """One person's taps take turns, however long each takes."""
        with self._lock:
            turn = self._turns.setdefault(person.owner.name, RLock())
        with turn:
            yield

    def tell(self, text: str, *, failed: bool = False) -> Updates:
        return {self.notice: part("notice", text, failed)}

    def listen(
        self,
        name: str,
        triggers: Sequence[Any],
        handler: Callable[..., Updates],
        outputs: Sequence[Any],
        inputs: Sequence[Any] = (),
        *,
        js: str | None = None,
        among: Sequence[gr.Button] = (),
        redraw: bool = False,
        in_turn: bool = True,
        waiting: str = "",
    ) -> Any:
        """Calls `handler(person, *inputs)`, which gives what changes. Bad input becomes a notice.

        With `among`, the place of the button that was tapped comes before the inputs. A `redraw` leaves
        the notice alone, and is skipped when a later one is waiting. `waiting` is shown meanwhile.
        """

        def guarded(event: gr.EventData, who: str, *values: object) -> Any:
            if not who:  # Gradio selects the first tab before the page has said who is there.
                return gr.skip()
            target = getattr(event.target, "elem_id", None)  # A button that was redrawn is another object.
            tapped = [place for place, button in enumerate(among) if button.elem_id == target]
            if among and not tapped:
                return gr.skip()
            try:
                person = self.person(who)
                with self.turn_of(person) if in_turn else nullcontext():
                    person.expire_losses()
                    updates = handler(person, *tapped, *values)
            except Busy as wait:
                return {self.notice: part("busy", str(wait), wait.done)}
            except InputError as error:
                return self.tell(str(error), failed=True)
            return ({} if redraw else {self.notice: ""}) | updates or gr.skip()

        events = [*triggers, *(button.click for button in among)]
        register = partial(gr.on, events) if events[1:] else events[0]  # gr.on cannot take a `then`.
        if waiting:
            register(None, None, self.notice, js=f"() => {json.dumps(part('busy', waiting, 0))}")
        return register(
            guarded,
            [self.who, *inputs],
            [*dict.fromkeys(outputs), self.notice],
            js=js,
            api_name=f"_{name}",
            api_visibility="private",
            queue=False,
            # Gradio would check ticks against the choices that were last drawn, perhaps for somebody else.
            preprocess=not any(isinstance(control, gr.CheckboxGroup) for control in inputs),
            show_progress="hidden",
            show_progress_on=self.notice,  # Or the browser updates every output ever used, on each event.
            trigger_mode="always_last" if redraw else "multiple",
        )
