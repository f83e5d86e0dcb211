"""What some plans lack, each with a way on to Find."""

from collections.abc import Iterable

from wearwhy.explain.public_plan import PlanGap
from wearwhy.person.account import Person
from wearwhy.ui.controls import Updates
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.find_tab import Find

_MOST = 6


class GapShelf(Shelf):
    def __init__(self, name: str) -> None:
        super().__init__(name, _MOST, ["Find one"])

    def of(self, gaps: Iterable[PlanGap]) -> Updates:
        distinct = {gap["search"]: gap for gap in gaps}
        return self.show([ShelfRow(part("gap", gap), search, search) for search, gap in distinct.items()])

    def lead_to(self, gate: Gate, find: Find) -> None:
        def search(person: Person, _which: int, words: str) -> Updates:
            return find.search_for(person, words)

        self.listen(gate, search, find.arrival)
