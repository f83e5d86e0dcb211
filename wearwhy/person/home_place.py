"""The check on a place before it becomes a person's own."""

from typing import NamedTuple

from wearwhy.person.account import Person


class PlaceCheck(NamedTuple):
    accepted: bool = True
    remark: str = ""
    choices: tuple[str, ...] = ()


def check_place(person: Person, name: str) -> PlaceCheck:
    """With no network a name cannot be checked, and is taken as typed."""
    name, saved = name.strip(), person.profile.place
    if name in ("", saved):
        return PlaceCheck()
    found = person.services.weather.outlook(name, lambda: person.within_ration("places"))
    stays = f"Your place is still {saved}." if saved else "No place is saved yet."
    if found.choices:
        return PlaceCheck(False, f"Choose which place “{name}” is. {stays}", found.choices)
    if found.unknown_place:
        return PlaceCheck(False, f"No place called “{name}” was found; try the nearest town. {stays}")
    return PlaceCheck(remark="" if found.place else f"“{name}” could not be checked, as {found.problem}.")
