"""“Should I buy this?”, for anything typed or photographed in a shop."""

from wearwhy.closet.photographs import UNNAMED, read_photo
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.shop.should_i_buy import judge_purchase
from wearwhy.ui.controls import Updates, button, card, display, field, heading, row, text_in
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block
from wearwhy.ui.transfers import PHOTOS, on_file


class ShouldIBuy:
    def __init__(self, gate: Gate) -> None:
        with card(elem_id="should-i"):
            heading("Should I buy this?")
            with row():
                self.name = field("What are you holding?", "green corduroy jacket")
                ask, photo = button("Ask", "primary"), button("Use a photo", elem_id="shop-photo")
            self.answer = display()
        outputs = [self.name, self.answer]
        gate.listen("should_i", [ask.click, self.name.submit], self._judge, outputs, [self.name])
        on_file(gate, photo, self._photographed, outputs, accept=PHOTOS)

    def _judge(self, person: Person, name: object, doubt: str = "") -> Updates:
        verdict = judge_purchase(text_in(name), sources_for(person))
        picture = Pictures(
            person.wardrobe.showing, {piece for look in verdict.looks for piece in look.pieces}
        )
        return {self.answer: block("purchase", verdict, picture, doubt), self.name: text_in(name)}

    def _photographed(self, person: Person, file: File) -> Updates:
        photo = read_photo(person, file, [person.wardrobe.own])
        if photo.item.name == UNNAMED:
            raise InputError(" ".join(["I cannot tell what that is; type its name instead.", *photo.notes]))
        return self._judge(person, photo.item.name, photo.doubt)
