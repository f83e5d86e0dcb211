"""Profile: optional preferences, and the person's data as a whole."""

from wearwhy.account.backup import make_backup, read_backup, restore
from wearwhy.account.person import Person
from wearwhy.account.transfer import size_limit
from wearwhy.core.palette import SWATCHES
from wearwhy.core.rules.taste import BODY_SHAPES, FITS, STYLES
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.ui.actions import Action, Notice
from wearwhy.ui.gate import KEPT_DAYS
from wearwhy.ui.panels import Handlers
from wearwhy.ui.render import render
from wearwhy.words import counted, listed

_TEXTS = ("place", "units", "timezone", "runs", "skin_tone", "body_shape", "fit", "avoid", "sizes")
_SWITCHES = ("use_palette", "cover_arms", "cover_legs")


def _fields(action: Action) -> dict[str, object]:
    texts: dict[str, object] = {name: action.line(name) for name in _TEXTS}
    return (
        texts
        | {name: bool(action.text(name)) for name in _SWITCHES}
        | {"styles": ", ".join(action.many("styles"))}
    )


def _save(person: Person, action: Action) -> Notice:
    form = person.save_profile(_fields(action))
    unread = listed(form.unread())
    if form.place and person.services.weather.outlook(form.place).unknown_place:
        return Notice(
            f"Profile saved, but no place called “{form.place}” was found. Try the nearest town.", failed=True
        )
    return Notice(
        "Profile saved. The rule text on Today shows what it changes."
        + (f" Not understood: {unread}." if unread else "")
    )


def _restore(person: Person, action: Action) -> Notice:
    file = action.file()
    backup = read_backup(file, size_limit(person))
    if backup is None:
        raise InputError(
            f"{file.name} is not a Wearwhy backup. To import a list of clothes, use the Closet tab."
        )
    restore(person, backup)
    return Notice(f"Restored the backup, with {counted(len(backup.items), 'piece')} of your own.")


def _erase(person: Person, action: Action) -> Notice:
    if not action.text("sure"):
        raise InputError("Tick the box to confirm. Deleting cannot be undone.")
    person.erase()
    return Notice("Your data is deleted.")


HANDLERS: Handlers = {
    "save": _save,
    "backup": lambda person, _: Notice(download=File("wearwhy-backup.zip", make_backup(person))),
    "restore": _restore,
    "erase": _erase,
}


def view(person: Person, action: Action, notice: Notice) -> str:
    retyping = notice.failed and action.name == "save"
    return render(
        "profile.html",
        notice=notice,
        profile=_fields(action) if retyping else person.profile.model_dump(),
        swatches=SWATCHES,
        shapes=BODY_SHAPES,
        fits=FITS,
        styles=STYLES,
        sample=person.wardrobe.sample,
        zone=str(person.browser_zone or ""),
        kept_days=KEPT_DAYS if person.services.demo else None,
    )
