"""How well two pieces go together."""

from collections.abc import Iterator

import numpy as np

from wearwhy.clothes.garment import Garment
from wearwhy.clothes.selectors import Selector
from wearwhy.resources import read_toml
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Array, Paired, Topic, rule
from wearwhy.stylist.harmony import harmony
from wearwhy.stylist.rack import Rack, hue_of, set_of, shade_of
from wearwhy.stylist.terms.for_the_day import beyond
from wearwhy.stylist.themes import Flag

_LOWER, _ABOVE = "lower", "top, layer, outerwear"
_HEMMED = "base & skirt, base & dress"
_COLOUR_PAIRS = {
    name: [pair.split(" + ") for pair in pairs] for name, pairs in read_toml("palettes.toml")["pairs"].items()
}
_BELONGINGS = [
    tuple(Selector.read_all(row.get(key, "")) for key in ("piece", "with", "takes"))
    for row in read_toml("sets.toml")["belongs"]
]


def _once(rack: Rack) -> Array:
    """For a claim that reads the same both ways round, of pieces that were not made as one."""
    traditional = rack["traditional"]
    once: Array = np.triu(~(rack.same(set_of) | np.outer(traditional, traditional)), 1)
    return once


def _listed(rack: Rack, name: str) -> Array:
    ones, others = (
        np.array([rack[pair[side]] for pair in _COLOUR_PAIRS[name]], np.float32) for side in (0, 1)
    )
    matrix: Array = ones.T @ others + others.T @ ones > 0
    return matrix


@rule("pairing#R1", Topic.PAIRING, "Colours that clash")
def clashes(rack: Rack) -> Iterator[Paired]:
    """Two bright colours clash, as do hues at odds such as red and green when either is bright. Two loud
    patterns fight each other."""
    once, vivid, colourful = _once(rack), rack["vivid"], rack["worn & vivid, worn & muted, worn & pastel"]
    strife = (vivid[:, None] * 1 + vivid + _listed(rack, "at_odds")) * (once & ~rack.same(hue_of))
    seen = np.outer(*[np.where(rack["accessory"], 0.5, 1)] * 2)
    yield Paired("colours_clash", colourful, colourful, (strife >= 2) * seen)
    yield Paired("colours_compete", colourful, colourful, (strife == 1) * seen)
    yield Paired("two_patterns", rack["worn & patterned"], rack["worn & patterned"], once * seen)
    yield Paired("two_statements", rack["worn & statement"], rack["worn & statement"], once)


@rule("pairing#R7", Topic.PAIRING, "Colours that work")
def colours_that_work(rack: Rack) -> Iterator[Paired]:
    """A pattern stands out against plain, and a colour against a neutral. Light sets off dark, and some
    pairs, such as navy and camel, are classics."""
    above, lower = rack[_ABOVE], rack[_LOWER]
    across = np.outer(above, lower) | np.outer(lower, above)
    calm, plain = rack["clothes & neutral & plain"], rack["plain"]
    yield Paired("plain_with_pattern", rack["clothes & patterned"], calm, across)
    yield Paired("colour_on_neutral", rack["clothes & plain"] & rack["vivid, muted, pastel"], calm, across)
    yield Paired("classic_colours", (above | rack["shoes"]) & plain, lower & plain, _listed(rack, "classic"))
    yield Paired("light_and_dark", rack["clothes & light & plain"], rack["clothes & dark & plain"], across)
    for hue in ("black", "brown"):
        yield Paired("leathers_match", rack[f"belt & {hue}, bag & {hue}"], rack[f"shoes & {hue}"])


@rule("pairing#R4", Topic.PAIRING, "Near misses")
def near_misses(rack: Rack) -> Iterator[Paired]:
    """Blue denim on blue denim, separates in one colour other than black, navy beside black, and brown
    leather with black all look like near misses."""
    once, bottom = _once(rack), rack["bottom"]
    denim, tailored = rack["clothes & denim & blue"], rack["tailored"]
    yield Paired("double_denim", denim, denim, once)
    alike = rack.same(shade_of) & (once | once.T) & ~np.outer(tailored, tailored)
    yield Paired("top_to_toe", rack["top & !black, layer & !black"], bottom, alike)
    yield Paired("navy_with_black", rack["layer & navy & jacket"], rack["bottom & black"])
    yield Paired("navy_with_black", rack["layer & black & jacket"], rack["bottom & navy"])
    yield Paired("brown_with_black", rack["lower & black & tailored"], rack["shoes & brown"])
    yield Paired("leathers_differ", rack["belt & black"], rack["shoes & brown"])
    yield Paired("leathers_differ", rack["belt & brown"], rack["shoes & black"])
    yield Paired("mixed_metals", rack["accessory & gold"], rack["accessory & silver"])


@rule("pairing#R9", Topic.PAIRING, "In the same key")
def same_key(rack: Rack) -> Iterator[Paired]:
    """Pieces far apart in how dressy they are look like parts of two outfits, as does sportswear with
    tailoring."""
    main, worn = rack["main"], rack["worn & !always & !cold"]
    yield Paired("much_less_dressy", worn, main, beyond(rack.dress - rack.dress[:, None], 2))
    polished = rack["main & tailored, heel, shape:dress_shoe, shape:loafer, top & shape:blouse"]
    yield Paired("sporty_with_smart", rack["main & athletic, base & sporty"], polished)
    yield Paired(
        "other_seasons",
        rack["top, layer, outerwear, shoes"],
        rack["bottom, one_piece, shoes"],
        beyond(rack.warmth[:, None] - rack.warmth, 2),
    )


@rule("layering#R4", Topic.LAYERING, "Layers that sit well")
def layers(rack: Rack) -> Iterator[Paired]:
    """A collar shows above a knit. Nothing slim goes over a bulky top, no roll neck over a shirt, and no
    short jacket over a tailored one. A waistcoat takes a shirt."""
    yield Paired(
        "knit_over_collar", rack["top & collar"], rack["layer & pullover & knit & !shape:turtleneck"]
    )
    yield Paired(
        "too_bulky",
        rack["upper & bulky, upper & heavy, upper & hood, upper & warm & knit"],
        rack["layer & !jacket & !midlayer & !oversized"],
    )
    yield Paired(
        "too_bulky", rack["upper & bulky, upper & hood"], rack["layer & jacket, suit, outerwear & fitted"]
    )
    yield Paired("awkward_over", rack["upper & !base_layer"], rack["layer & shape:turtleneck & !quarter-zip"])
    yield Paired(
        "awkward_over", rack["upper & !collar & !traditional"], rack["layer & shape:waistcoat & !knit"]
    )
    yield Paired(
        "awkward_over",
        rack["upper & collar, upper & dress, upper & shape:blouse"],
        rack["layer & collar & !jacket, layer & shape:overshirt, layer & sporty"],
    )
    yield Paired("jumper_over_a_dress", rack["whole"], rack["layer & pullover"])
    short = "shape:denim_jacket, shape:zip_jacket, shape:biker_jacket, shape:gilet"
    yield Paired(
        "coat_too_short",
        rack["clothes & !outerwear & jacket, base & evening"],
        rack["outerwear"] & rack[short],
    )


@rule("proportion#R1", Topic.PROPORTION, "Proportion")
def proportion(rack: Rack) -> Iterator[Paired]:
    """Volume belongs on top or below, and a slim half balances a full one. A long hem takes a long coat, and
    tall boots a skirt or slim trousers."""
    full = "top & oversized, top & wide, layer & oversized"
    yield Paired(
        "volume_twice", rack[full] & ~rack["sporty, traditional"], rack["bottom & wide, bottom & oversized"]
    )
    yield Paired("slim_below", rack[f"{full}, top & bulky, top & long"], rack["bottom & fitted"])
    yield Paired(
        "slim_above",
        rack["top & fitted, top & cropped"],
        rack["bottom & wide, bottom & a_line, bottom & relaxed"],
    )
    yield Paired(
        "long_line", rack[_HEMMED] & ~rack["short"], rack["outerwear & shape:coat, outerwear & shape:trench"]
    )
    yield Paired(
        "boots_and_hem", rack[f"{_HEMMED}, bottom & fitted"], rack["shape:tall_boot & !foul_weather"]
    )
    yield Paired(
        "shoes_at_odds", rack["bottom & shape:shorts"], rack["boot & !technical, heel, shape:dress_shoe"]
    )
    yield Paired("shoes_at_odds", rack["suit"], rack["shoes & open"])
    yield Paired("shoes_at_odds", rack["lower & evening, shape:sari, lehenga"], rack["boot, sneaker"])


@rule("sets#R3", Topic.SETS, "Pieces that belong together")
def belonging(rack: Rack) -> Iterator[Paired]:
    """The parts of a set count for each other. A tuxedo takes a white shirt, a salwar a kurta, and a kimono
    zori. A tie wants a jacket, a belt loops, and a dupatta traditional dress."""
    clothes, lower = rack["clothes"], rack[_LOWER]
    yield Paired(
        "one_set",
        clothes,
        clothes,
        np.triu(rack.same(set_of), 1),
        lambda a, _: {"set": _noun(rack.garment(a))},
    )
    for piece, partners, takes in _BELONGINGS:
        own = rack[piece] & rack["worn"]
        if own.any():
            yield Paired("belong_together", own, rack[takes] & lower)
            yield Paired("at_odds", own, lower & ~rack[partners] & ~rack[takes])
    yield Paired("at_odds", rack["top"] & ~rack["collar & white, dress shirt"], rack["suit & evening"])
    yield Paired(
        "at_odds",
        rack["top & !traditional & !shape:tunic"],
        rack["bottom & traditional & !skirt & !shape:long_skirt"],
    )
    yield Paired("at_odds", rack["tie & evening"], rack["suit & !evening"])
    yield Paired("at_odds", rack["tie & !evening"], rack["suit & evening"])
    yield Paired(
        "at_odds", rack["accessory & traditional & !always & !shape:headscarf"], rack["upper & !traditional"]
    )
    yield Paired(
        "no_tailoring", rack["pocket square, tie"], rack["none:layer, layer & !jacket & !pullover, whole"]
    )
    yield Paired("no_loops", rack["accessory & belt"], rack["lower & !loops"])


def _noun(garment: Garment) -> str:
    return garment.in_set.noun if garment.in_set else ""


@rule("pairing#R8", Topic.PAIRING, "What people put together")
def popular(rack: Rack) -> Iterator[Paired]:
    """Weights fitted on outfits that people made count too, by colour, material, kind, pattern and style
    words."""
    worn = rack["worn"]
    yield Paired(
        "often_paired",
        worn,
        worn,
        np.triu(harmony([garment for _, garment in rack.garments_in(rack.rows >= 0)]), 1),
    )


@rule("layering#R1", Topic.LAYERING, "When a layer is called for")
def layer_called_for(rack: Rack, day: Day) -> Iterator[Paired]:
    """A thin top gets a layer when it is cool, and a cold start to a warm day one that comes off. A sharp
    occasion wants a jacket."""
    no_layer, layer, situation = rack["none:layer"], rack["layer"], day.situation
    thin = rack["upper & !jacket"] * beyond(-rack.warmth, -2.5)
    chill = min(1.5, max(0, 62 - situation.comfort_f) / 15) * (1 - day.degrees.uses["sport"])
    yield Paired("too_little_over", thin * chill, no_layer)
    yield Paired("adds_warmth", layer * (rack.warmth > 1.5), thin * chill)
    if day.weather.swings or Flag.LAYERS in situation.flags:
        yield Paired("comes_off", layer, rack["upper"])
    if day.code.sharp:
        yield Paired(
            "no_jacket",
            rack["top & !traditional"] * (0.3 if day.weather.hot else 1),
            rack["none:layer, layer & !jacket"],
        )
        yield Paired("sharpens", rack["layer & jacket"], rack["upper"])


ON_ANY_DAY = (belonging, clashes, colours_that_work, near_misses, same_key, layers, proportion, popular)
ON_THE_DAY = (layer_called_for,)
