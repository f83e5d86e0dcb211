"""The caption of a fit card."""

import json
import re
import zlib

from wearwhy.explain.faithfulness import Facts, Named
from wearwhy.explain.narrator import retell
from wearwhy.explain.prose import in_sentence
from wearwhy.explain.public_plan import Narration
from wearwhy.importing.listings_file import Listing, price_of
from wearwhy.resources import read_toml
from wearwhy.services.groq_model import LanguageModel
from wearwhy.shop.catalogue import as_piece
from wearwhy.shop.trying_on import Suggestion
from wearwhy.text import fold
from wearwhy.wording import capital, is_plural, listed

NO_OUTFIT = "There is no outfit to write about yet; call suggest_outfit first."
_PARTS = read_toml("captions.toml")


def write_card(
    suggestion: Suggestion, listing: Listing, model: LanguageModel | None, visitor: str = ""
) -> Narration:
    if not suggestion["text"].strip() and not suggestion["outfits"]:
        return Narration(text=NO_OUTFIT, source="rules", note="")
    piece, plans = as_piece(listing), suggestion["outfits"]
    others = [
        p["name"]
        for plan in plans[:1]
        for p in plan["outfit"]
        if p["id"] != piece.id and p["slot"] != "accessory"
    ]
    partners = [name for name in others if fold(piece.name) not in fold(name)]
    occasion = next((plan["occasion"]["label"] for plan in plans if plan["occasion"]), "the day")
    told = {
        "find": piece.name,
        "price": price_of(listing),
        "platform": listing["platform"],
        "worn_with": partners,
        "for": occasion,
    }
    facts = Facts(
        json.dumps(told, ensure_ascii=False), [Named.of(piece, required=True), *map(Named, partners)], []
    )
    plain = _caption(listing, piece.garment.kind, partners[:2], occasion)
    return retell(
        facts, plain, model, visitor, "fit_card", lambda prose: _breaks_the_form(prose, listing)
    ).narration


def _caption(listing: Listing, kind: str, partners: list[str], occasion: str) -> str:
    def part(name: str) -> str:
        return str(
            _PARTS[name][zlib.crc32(f"{name}{listing['id']}{listing['title']}".encode()) % len(_PARTS[name])]
        )

    this = "these" if is_plural(kind) else "this"
    opening = part("openings").format(
        piece=in_sentence(listing["title"]).rstrip(".!"),
        price=price_of(listing),
        where=f"on {listing['platform']}" if listing["platform"] else "second-hand",
        this=this,
        This=capital(this),
    )
    if not partners:
        return f"{opening} Now to build an outfit around {'them' if this == 'these' else 'it'}."
    pairing = part("pairings").format(partners=listed(map(in_sentence, partners)), occasion=occasion)
    return f"{opening} {pairing} {part('closings')}".strip()


def _breaks_the_form(prose: str, listing: Listing) -> str | None:
    text = fold(prose)
    prices = len(re.findall(re.escape(price_of(listing)) + r"(?!\d)", prose))
    platforms = text.count(fold(listing["platform"])) if listing["platform"] else 1
    if prices != 1 or platforms != 1 or text.count(fold(listing["title"])) > 1:
        return "did not name the piece, price and platform once each"
    return None if 2 <= len(re.findall(r"[.!?]+(?:\s|$)", prose)) <= 4 else "was not two to four sentences"
