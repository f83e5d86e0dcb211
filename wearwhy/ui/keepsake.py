"""A copy of a visitor's closet in their own browser, as a free host loses its disk at each restart."""

import base64
import hashlib
import json

from wearwhy.account.person import Person
from wearwhy.account.transfer import size_limit
from wearwhy.chat.conversation import DOCUMENT
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.storage.backup import make_backup, read_backup
from wearwhy.storage.restoring import restore
from wearwhy.ui.controls import Updates, button, hidden
from wearwhy.ui.gate import Gate
from wearwhy.ui.tabs.today import Today
from wearwhy.ui.transfers import on_file

_COPIED = "copied"  # If the browser has a copy and the server lacks this, the server has lost its own.


class Keepsake:
    """keepsake.js taps these two buttons, which are never shown."""

    def __init__(self, gate: Gate, today: Today) -> None:
        self._gate, self._today, self._order = gate, today, hidden()
        compare, bring = (
            button("Keep a copy", "unseen", elem_id=name) for name in ("compare-copy", "bring-copy")
        )
        held = "async (who) => [who, await window.keepsake.stamp()]"
        compared = gate.listen(
            "copy", [compare.click], self._compare, [self._order], [hidden()], js=held, redraw=True
        )
        brought = on_file(
            gate, bring, self._bring_back, [*today.outputs, self._order], from_script="window.keepsake.file()"
        )
        today.arrived.then(None, js="() => window.keepsake.compare()")
        for event in (compared, brought):
            event.then(None, self._order, self._order, js="(order) => window.keepsake.obey(order)")

    def _compare(self, person: Person, held: object) -> Updates:
        documents = person.owner.revisions()
        if held and _COPIED not in documents:
            return {self._order: json.dumps(["send"])}
        if person.wardrobe.sample:
            return {self._order: json.dumps(["drop"])} if held else {}
        kept = [revision for name, revision in documents.items() if name not in (DOCUMENT, _COPIED)]
        stamp = hashlib.sha256(f"{person.wardrobe.own.revision()} {kept}".encode()).hexdigest()
        if stamp == held:
            return {}
        person.owner.write(_COPIED, True)
        return {
            self._order: json.dumps(["keep", stamp, base64.b64encode(make_backup(person.owner)).decode()])
        }

    def _bring_back(self, person: Person, file: File) -> Updates:
        if _COPIED in person.owner.revisions():  # Another tab was first.
            return self._today.catch_up(person)
        try:
            if backup := read_backup(file, 2 * size_limit(person)):
                restore(person.owner, backup)
        except InputError as error:
            # It is handed over as a file, as the next copy will take its place.
            person.owner.write(_COPIED, not person.wardrobe.sample or None)
            told = self._gate.tell(
                f"This browser’s copy of your closet was downloaded instead. {error}", failed=True
            )
            return told | {self._order: json.dumps(["download"])}
        person.owner.write(_COPIED, True)
        return self._today.catch_up(person) | self._gate.tell(
            "Your closet is back, from this browser’s copy."
        )
