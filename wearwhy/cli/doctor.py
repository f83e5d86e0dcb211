"""Tries an owner's set-up for real."""

import io
from collections.abc import Callable, Iterator
from tempfile import TemporaryFile
from typing import Literal

from typing_extensions import TypedDict

from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.services.groq_model import ModelError
from wearwhy.wording import counted

_ANY_TOWN = "Lisbon"


class Check(TypedDict):
    name: str
    status: Literal["ok", "off", "failed"]
    text: str


def _data_folder(person: Person) -> str:
    path = person.services.database.path
    assert path is not None
    with TemporaryFile(dir=next(folder for folder in path.parents if folder.exists())) as probe:
        probe.write(bytes(65536))
    return f"{path.parent} can be written, and holds {counted(len(person.wardrobe.own.origins()), 'piece')}."


def _forecast(person: Person) -> str:
    place = person.profile.place or person.services.location
    person.services.weather.forget()
    outlook = person.services.weather.outlook(place or _ANY_TOWN)
    if not (outlook.forecast and outlook.place):
        raise InputError(f"There is none, as {outlook.problem}.")
    return f"It came for {outlook.place.name}." + " No place is set; set yours in Profile." * (not place)


def _model(person: Person) -> str:
    model = person.services.model
    if model:
        model.ask(person.owner.name, "Reply with one word.", "Hello")
    return f"The key works, and {model.name} answered." if model else ""


def _vision_model(person: Person) -> str:
    from PIL import Image

    model = person.services.model
    if model:
        Image.new("RGB", (64, 64), "navy").save(swatch := io.BytesIO(), "JPEG")
        model.ask(person.owner.name, "Reply with one word.", "What colour is this?", swatch.getvalue())
    return f"{model.vision_name} answered about a picture." if model else ""


_CHECKS: dict[str, Callable[[Person], str]] = {
    "Data folder": _data_folder,
    "Forecast": _forecast,
    "Model": _model,
    "Vision model": _vision_model,
}


def examine(person: Person) -> Iterator[Check]:
    for name, check in _CHECKS.items():
        try:
            found = check(person)
            yield Check(
                name=name, status="ok" if found else "off", text=found or "No key is set; none is needed."
            )
        except (InputError, ModelError, OSError) as error:
            yield Check(name=name, status="failed", text=str(error))
