"""Profile: optional preferences, and the person's data as a whole."""

from collections.abc import Iterable
from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.closet.transfer import restore_would
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.home_place import check_place
from wearwhy.services.forecasts import MOST_CHOICES
from wearwhy.store.backup import Backup, make_backup, read_backup
from wearwhy.store.restoring import restore
from wearwhy.stylist.palette import SWATCHES
from wearwhy.stylist.terms.personal import BODY_SHAPES, FITS, STYLES
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    decoded,
    display,
    field,
    heading,
    hidden,
    reveal,
    row,
    text_in,
)
from wearwhy.ui.gate import KEPT_DAYS, Gate
from wearwhy.ui.render import block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.profile_taste import Learned
from wearwhy.ui.transfers import on_download, on_file
from wearwhy.wording import capital, counted, listed

_MODEL_MAY_READ = (
    "Send chat messages that Wearwhy cannot follow, with the names of my pieces, to a model at Groq"
)
_VALUES = TypeAdapter(dict[str, Any])


def _one_of(label: str, names: Iterable[str], none: str = "Not set", **options: Any) -> gr.Radio:
    return gr.Radio([(none, ""), *((capital(name), name) for name in names)], label=label, **options)


class ProfileTab:
    def __init__(self, gate: Gate, tab: gr.Tab) -> None:
        self.gate, self.stored, self.intro = gate, hidden("{}"), display()
        self.fields = self._lay_out_form()
        with row():
            save = button("Save profile", "primary")
        self.places = Shelf("places", MOST_CHOICES, ["Choose"])
        self.learned = Learned(gate)
        with card():
            display(block("your_data", gate.demo and KEPT_DAYS))
            self.model = gr.Checkbox(label=_MODEL_MAY_READ, container=False, visible=gate.has_model)
            with row():
                download, choose = (
                    button("Download my data"),
                    button("Restore a backup", elem_id="backup-file"),
                )
            with gr.Column(visible=False, elem_id="restoring") as self.asking:
                self.would = display()
                with row():
                    confirm, cancel = button("Restore it", "primary", elem_id="restore"), button("Cancel")
            with row():
                self.sure = gr.Checkbox(
                    label="Yes, delete everything for good", container=False, scale=0, min_width=260
                )
                erase = button("Delete my data")
        form = list(self.fields.values())
        outputs = [
            *form,
            self.stored,
            self.intro,
            self.asking,
            self.would,
            self.sure,
            self.model,
            *self.learned.outputs,
            *self.places.outputs,
        ]
        gate.listen("profile", [tab.select], self._draw, outputs, [self.stored])
        gate.listen("save_profile", [save.click], self._save, outputs, [self.stored, *form])
        self.places.listen(gate, self._choose_place, outputs, [self.stored])
        gate.listen("model", [self.model.input], self._let_a_model_read, [self.model], [self.model])
        forgetting = """async (who, sure) => (sure && await window.keepsake?.obey('["drop"]'), [who, sure])"""
        gate.listen("erase", [erase.click], self._erase, outputs, [self.sure], js=forgetting)
        gate.listen(
            "cancel_restore", [cancel.click], lambda _: {self.asking: gr.update(visible=False)}, [self.asking]
        )
        reveal("restoring", [on_file(gate, choose, self._ask, outputs, accept=".zip,.json")])
        on_file(gate, confirm, self._restore, outputs, chosen_by=choose)
        on_download(
            gate, "backup", download, lambda person: File("wearwhy-backup.zip", make_backup(person.owner))
        )

    def _lay_out_form(self) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        with gr.Row():
            with card(min_width=320):
                heading("Place and weather")
                fields["place"] = field("Place", "Lisbon, or 38.7,-9.1")
                fields["timezone"] = field("Time zone", "From this browser, or such as Europe/Lisbon")
                fields["units"] = gr.Radio([("By time zone", ""), ("°C", "C"), ("°F", "F")], label="Units")
                fields["currency"] = field("Currency", "From your closet’s file, or such as £")
                fields["runs"] = _one_of("You tend to run", ["warm", "cold"], "Neither")
                heading("Standing limits")
                fields["avoid"] = field("Never wear", "dresses, heels, orange")
                fields["cover_arms"] = gr.Checkbox(label="Covered arms")
                fields["cover_legs"] = gr.Checkbox(label="Covered legs")
                fields["sizes"] = field("Sizes, for second-hand searches", "M, W30, shoes US 8")
            with card(min_width=320):
                heading("Colour and cut")
                display(block("swatch_style", SWATCHES.values()), elem_classes="unseen")
                fields["skin_tone"] = _one_of("Skin tone", SWATCHES, elem_id="swatches")
                fields["use_palette"] = gr.Checkbox(label="Use palettes (a styling convention, not science)")
                fields["body_shape"] = _one_of("Body shape", BODY_SHAPES)
                fields["fit"] = _one_of("Fit", FITS)
                fields["styles"] = gr.CheckboxGroup([(capital(name), name) for name in STYLES], label="Style")
        return fields

    def _values(self, person: Person) -> dict[str, Any]:
        """A stored value that is not one of a control's choices shows as not set, and stays as it is."""
        form = person.profile
        values = form.model_dump(include=set(self.fields)) | {"styles": list(form.to_profile().styles)}
        for name, control in self.fields.items():
            if isinstance(control, gr.Radio) and values[name] not in [value for _, value in control.choices]:
                values[name] = ""
        return values

    def _draw(self, person: Person, stored: object = "{}") -> Updates:
        """Only fields whose stored value has changed are filled, so that edits survive a change of tab."""
        before, values = decoded(_VALUES, stored), self._values(person)
        filled = {self.fields[name]: value for name, value in values.items() if value != before.get(name)}
        return (
            filled
            | self.learned.draw(person)
            | self.places.show([])
            | {
                self.stored: _VALUES.dump_json(values).decode(),
                self.model: bool(person.lets_a_model_read),
                self.intro: block("profile_intro", person.wardrobe.sample),
            }
        )

    def _save(self, person: Person, stored: object, *values: Any) -> Updates:
        before = decoded(_VALUES, stored)
        typed = {
            name: v if isinstance(v, bool | list) else text_in(v)
            for name, v in zip(self.fields, values, strict=True)
        }
        changed: dict[str, object] = {
            name: value for name, value in typed.items() if value != before.get(name)
        }
        place = check_place(person, str(changed.get("place", "")))
        if not place.accepted:
            del changed["place"]
        form = person.save_profile(changed)
        unread = f"Not understood: {listed(form.unread())}." if form.unread() else ""
        saved = "Profile saved. The rule text on Today shows what it changes."
        said = (saved if place.accepted else "The rest of the profile is saved.", place.remark, unread)
        return (
            self._draw(person, "{}" if place.accepted else stored)
            | self.places.show([ShelfRow(part("line", choice), choice, choice) for choice in place.choices])
            | self.gate.tell(" ".join(filter(None, said)), failed=not place.accepted)
        )

    def _choose_place(self, person: Person, _which: int, place: str, stored: object) -> Updates:
        form = person.save_profile({"place": place})
        told = self.gate.tell(f"Your place is now {form.place}.")
        return self._draw(person, stored) | {self.fields["place"]: form.place} | told

    def _let_a_model_read(self, person: Person, allowed: object) -> Updates:
        person.let_a_model_read(allowed is True)
        return self.gate.tell("Saved." if allowed is True else "Your messages will not be sent to the model.")

    def _ask(self, person: Person, file: File) -> Updates:
        lines, _ = restore_would(person, _backup_in(file))
        return {self.asking: gr.update(visible=True), self.would: block("restore_would", file.name, lines)}

    def _restore(self, person: Person, file: File) -> Updates:
        restore(person.owner, backup := _backup_in(file))
        told = self.gate.tell(f"Restored the backup, with {counted(len(backup.items), 'piece')} of your own.")
        return self._draw(person) | {self.asking: gr.update(visible=False)} | told

    def _erase(self, person: Person, sure: object) -> Updates:
        if not sure:
            raise InputError("Tick the box to confirm. Deleting cannot be undone.")
        person.erase()
        return self._draw(person) | {self.sure: False} | self.gate.tell("Your data is deleted.")


def _backup_in(file: File) -> Backup:
    if (backup := read_backup(file)) is None:
        raise InputError(
            f"{file.name} is not a Wearwhy backup. To import a list of clothes, use the Closet tab."
        )
    return backup
