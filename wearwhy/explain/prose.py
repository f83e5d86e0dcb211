"""The plan as a paragraph of plain sentences, with no model."""

import re
from collections.abc import Iterator

from wearwhy.core.rules.book import Line
from wearwhy.language.colors import COLORS
from wearwhy.language.text import key_of
from wearwhy.language.vocabulary import MATERIALS, TERMS
from wearwhy.steps.plan import Plan, PlanPiece
from wearwhy.words import capital, is_plural, listed

_OPENERS = {
    "light",
    "dark",
    "pale",
    "mid",
    "deep",
    "bright",
    "vintage",
    "striped",
    "plain",
    "long",
    "slim",
    "soft",
}


def in_sentence(name: str) -> str:
    """Lowers a name's first letter where that is only a list's capital, and not a brand's."""
    first, *others = re.split(r"[ -]", name)
    ordinary = (
        key_of(first) in COLORS
        or key_of(first) in MATERIALS
        or (key_of(first) in TERMS and not TERMS[key_of(first)].weak and "'" not in first)
        or first.lower() in _OPENERS
    )
    title_case = bool(others) and others[-1][:1].isupper()
    return name[:1].lower() + name[1:] if ordinary and not title_case else name


def the(piece: PlanPiece) -> str:
    return "the " + re.sub(r"(?i)^(?:my|the|an?) ", "", in_sentence(piece["name"]))


def outfit_phrase(outfit: list[PlanPiece]) -> str:
    """The clothes and shoes, such as "the shirt and the chinos under the coat, with the boots"."""
    base = listed(
        the(piece) for piece in outfit if piece["slot"] in ("top", "bottom", "one_piece", "suit", "other")
    )
    over = listed(the(piece) for piece in outfit if piece["slot"] in ("layer", "outerwear"))
    shoes = listed(the(piece) for piece in outfit if piece["slot"] == "shoes")
    dressed = f"{base} under {over}" if base and over else base or over
    return f"{dressed}, with {shoes}" if dressed and shoes else dressed or shoes


def tips(plan: Plan) -> list[str]:
    """The trail's cautions and weather tips, without their rule ids."""
    return [
        Line.parse(line).text
        for line in plan["reasoning"]
        if line.endswith("[weather#R4]") or line.startswith("Caution:")
    ]


def plain_narration(plan: Plan) -> str:
    return plan["error"] or " ".join(_sentences(plan))


def _sentences(plan: Plan) -> Iterator[str]:
    occasion, weather = plan["occasion"], plan["weather"]
    if not occasion or not weather:
        return
    sky = f"{'probably around ' if weather['source'] == 'seasonal' else ''}{weather['summary']}"
    clothes = outfit_phrase(plan["outfit"])
    yield f"It’s {sky}, so for {occasion['label']} " + (
        f"wear {clothes}." if clothes else "there is nothing here to wear yet."
    )
    if plan["skipped"]:
        yield (
            f"That leaves out {listed('the ' + in_sentence(name) for name in plan['skipped'])}, as you asked."
        )
    said = {f"right for {occasion['label']}"}
    for piece in plan["outfit"]:
        explained_by_a_gap = any(piece["name"] in gap["reason"] for gap in plan["gaps"])
        if piece["slot"] != "accessory" and not explained_by_a_gap and (point := _best_points(piece, said)):
            noun = re.split(r"[ -]", piece["kind"])[-1]
            noun = noun if noun in piece["name"].lower().split() and _only_one(noun, plan) else the(piece)[4:]
            yield f"The {noun} {'are' if is_plural(piece['kind']) else 'is'} {point}."
    if extras := listed(the(piece) for piece in plan["outfit"] if piece["slot"] == "accessory"):
        yield f"Finish with {extras}."
    yield from tips(plan)
    for gap in plan["gaps"]:
        yield f"{gap['reason']} {capital(gap['suggestion'])}"


def _only_one(noun: str, plan: Plan) -> bool:
    return noun != "neck" and sum(noun in piece["name"].lower().split() for piece in plan["outfit"]) == 1


def _best_points(piece: PlanPiece, said: set[str]) -> str:
    """Up to two merits that have not been given for another piece, and any drawback."""
    merits, though, drawback = piece["reason"].partition(", though ")
    merits = re.sub(r"the kind of \S+ that", "the kind that", merits)
    phrases = [
        re.sub(r"last worn (\d+) days ago", r"back after \1 days’ rest", p)
        for p in re.split(r", | and (?!sober)", merits)
    ]
    rested = any("days’ rest" in phrase for phrase in said)
    phrases = [phrase for phrase in phrases if not (rested and "days’ rest" in phrase)]
    fresh = [
        p
        for p in phrases
        if p not in said and not p.startswith(("at ", "worn ", "today", "already", "staying"))
    ][-2:]
    said.update(fresh)
    return listed(fresh) + though + drawback if fresh else drawback
