"""The two public endpoints, for gradio_client. They store nothing, and take text, never paths."""

from typing import Any

from gradio.events import api

from wearwhy.api import failed_plan, read_moment, tell_plan
from wearwhy.brief import Sources
from wearwhy.errors import InputError
from wearwhy.importing.file_limits import limits_for
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.shop.find_loop import find as find_loop
from wearwhy.shop.shopper import catalogue_for, tools_for
from wearwhy.ui.gate import Gate


def build(gate: Gate) -> None:
    def caller(closet: object, now: object) -> tuple[Person, Sources]:
        person = gate.caller(read_moment(str(now)) if now else None)
        file = File("The closet", str(closet).encode(errors="replace"), limits_for(gate.demo))
        return person, sources_for(person, Files(wardrobe=file if closet else None))

    def plan(
        request: str = "",
        weather: str = "",
        closet: str = "",
        now: str = "",
        rejections: dict[str, str] | None = None,
    ) -> dict[str, Any]:
        """Plans one outfit, and returns the same dict as run_agent.

        Args:
            request: The occasion in ordinary words, such as "dinner date tonight".
            weather: Such as "58F" or "14C rain". Empty uses the forecast.
            closet: The text of a closet file, or one piece a line. Empty uses the saved closet or the sample.
            now: An ISO 8601 time with its offset. Empty uses the clock.
            rejections: Piece ids to leave out, each with a reason.
        """
        try:
            if not isinstance(rejections or {}, dict):
                raise InputError("`rejections` must map ids to reasons.")
            sources = caller(closet, now)[1]
            return dict(tell_plan(str(request or ""), str(weather or ""), rejections or {}, sources).plan)
        except InputError as error:
            return dict(failed_plan(error))

    def find(query: str, closet: str = "") -> dict[str, Any]:
        """Searches second-hand listings, and returns the same dict as `wearwhy find --json`.

        Args:
            query: Such as "vintage graphic tee under $30, size M".
            closet: The text of a closet file, or one piece a line. Empty uses the saved closet or the sample.
        """
        try:
            person, sources = caller(closet, "")
            return dict(find_loop(str(query or ""), tools_for(person, sources, catalogue_for(person))))
        except InputError as error:
            return {"error": str(error)}

    for endpoint in (plan, find):
        api(endpoint, api_name=endpoint.__name__, concurrency_limit=None)
