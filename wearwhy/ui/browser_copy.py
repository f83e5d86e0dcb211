"""A copy of a visitor's data in their own browser, as a free host loses its disk at each restart."""

import base64
import hashlib
import json

from wearwhy.chat.conversation import DOCUMENT
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.store.backup import make_backup, read_backup
from wearwhy.store.pieces import StoredCloset
from wearwhy.store.restoring import restore
from wearwhy.ui.controls import Updates, button, hidden
from wearwhy.ui.gate import Gate
from wearwhy.ui.tabs.today_tab import Today
from wearwhy.ui.transfers import on_file

_COPIED = "copied"  # If the browser has a copy and the server lacks this, the server has lost its own.


class BrowserCopy:
    """keepsake.js taps these two buttons, which are never shown."""

    def __init__(self, gate: Gate, today: Today) -> None:
        self._gate, self._today, self._order = gate, today, hidden()
        compare, bring = (
            button("Keep a copy", "unseen", elem_id=name) for name in ("compare-copy", "bring-copy")
        )
        held = "async (who) => [who, await window.keepsake.stamp()]"
        compared = gate.listen(
            "copy",
            [compare.click],
            self._compare,
            [self._order, today.query],
            [hidden()],
            js=held,
            redraw=True,
        )
        outputs = [*today.outputs, today.place, today.query, self._order]
        brought = on_file(
            gate, bring, self._bring_back, outputs, [today.query], from_script="window.keepsake.file()"
        )
        today.arrived.then(None, js="() => window.keepsake.compare()")
        for event in (compared, brought):
            event.then(None, self._order, self._order, js="(order) => window.keepsake.obey(order)")

    def _compare(self, person: Person, held: object) -> Updates:
        if held and _COPIED not in person.owner.revisions():
            return {self._order: json.dumps(["send"])}
        stamp, order = _stamp(person), []
        if stamp and stamp != held:
            person.owner.write(_COPIED, True)
            order = ["keep", stamp, base64.b64encode(make_backup(person.owner)).decode()]
        elif held and not stamp:
            order = ["drop"]
        # The link has been followed on the right closet, so a later return of the copy leaves it be.
        return {self._order: json.dumps(order), self._today.query: ""}

    def _bring_back(self, person: Person, file: File, query: object) -> Updates:
        if _COPIED in person.owner.revisions():  # Another tab was first.
            return self._reopen(person, query)
        try:
            if backup := read_backup(file):
                restore(person.owner, backup)
        except InputError as error:
            # It is handed over as a file, as the next copy will take its place.
            person.owner.write(_COPIED, bool(_stamp(person)) or None)
            told = self._gate.tell(
                f"This browser’s copy of your closet was downloaded instead. {error}", failed=True
            )
            return told | {self._order: json.dumps(["download"])}
        person.owner.write(_COPIED, True)
        what = "Your settings are" if person.wardrobe.sample else "Your closet is"
        return self._gate.tell(f"{what} back, from this browser’s copy.") | self._reopen(person, query)

    def _reopen(self, person: Person, query: object) -> Updates:
        return self._today.open(person, query) | {self._today.query: ""}


def _stamp(person: Person) -> str:
    """It changes with all that the visitor keeps, on a sample too. Empty if they keep nothing."""
    owner = person.owner
    kept = [StoredCloset(owner, name).revision() for name in owner.closet_names()]
    kept += [revision for name, revision in owner.revisions().items() if name not in (DOCUMENT, _COPIED)]
    return hashlib.sha256(str(kept).encode()).hexdigest() if kept else ""
