"""Whether a piece can be worn at all, and what the person has ruled out."""

from collections.abc import Iterator

from wearwhy.clothes.garment import CLOTHES, Slot, Status
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Effect, Found, Topic, rule
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.thresholds import LIMITS
from wearwhy.stylist.underneath import LININGS

BARE_ARMS = "base & !bottom & sleeveless, base & !bottom & short_sleeve, base & !bottom & revealing"
BARE_LEGS = "base & dress & !long, base & skirt & !long, base & short, base & capris, base & culottes"
_MILD = frozenset({"spring", "fall"})


@rule("wishes#R1", Topic.WISHES, "Rejected pieces")
def rejected(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece that you reject stays out of every slot until you start over."""
    if day.wishes.rejected:
        yield Found("rejected", rack.among(day.wishes.rejected), Effect.UNAVAILABLE)


@rule("closet#R4", Topic.CLOSET, "Unavailable pieces")
def unavailable(rack: Rack, day: Day) -> Iterator[Found]:
    """Pieces in the wash, lent, archived, not yet owned or marked "never suggest" are left out of every
    slot."""
    away = [piece for piece in rack.closet if piece.status is not Status.READY]
    for status in sorted({piece.status.broadly for piece in away}):
        yield Found(
            status.value, rack.among(p.id for p in away if p.status.broadly is status), Effect.UNAVAILABLE
        )


@rule("closet#R5", Topic.CLOSET, "Not outfit pieces")
def not_an_outfit_piece(rack: Rack, day: Day) -> Iterator[Found]:
    """Underwear, sleepwear and swimwear are worn only when asked for, or when the day or the layering calls
    for them. Thermal leggings go under something."""
    made, unknown = day.made_for, rack.by_piece([not piece.recognised for piece in rack.closet])
    thermals = rack["under & base_layer"] & (day.situation.comfort_f <= LIMITS.cold_at)
    yield Found("unrecognised", unknown, Effect.EXCLUDED)
    yield Found(
        "not_for_outfits",
        rack["private"] & ~(made.either | made.let_out | thermals | unknown),
        Effect.EXCLUDED,
    )
    yield Found("goes_underneath", rack["under & !private, bottom & base_layer"] & ~thermals, Effect.EXCLUDED)


@rule("closet#R6", Topic.CLOSET, "Your seasons")
def owners_seasons(rack: Rack, day: Day) -> Iterator[Found]:
    """Only seasons that you gave can filter a piece. In mild weather both spring and fall pieces pass, and
    so does a season that you ask for."""
    season = day.situation.season
    passing = (_MILD if season in _MILD else {season}) | day.wishes.hints
    if out := [piece.id for piece in rack.closet if piece.seasons and piece.seasons.isdisjoint(passing)]:
        yield Found("out_of_season", rack.among(out), Effect.UNSUITABLE)


@rule("wishes#R3", Topic.WISHES, "Things to avoid")
def avoided(rack: Rack, day: Day) -> Iterator[Found]:
    """A kind, colour or material that you rule out, in a request or in your profile, is left out. So is what
    goes against a need that you state, such as covered legs, while there is anything else."""
    for avoid in day.wishes.avoid + day.situation.profile.avoid:
        matching = rack.by_piece([avoid.matches(piece.garment) for piece in rack.closet])
        if avoid.other_colors:
            yield Found("other_colour", matching & rack["worn"], Effect.UNSUITABLE, {"avoid": avoid})
        else:
            yield Found("ruled_out", matching, Effect.EXCLUDED, {"avoid": avoid})
    for need in (theme.needs[0] for theme in day.situation.themes if theme.code is None):
        shunned = rack[need.shuns] & rack["worn & !always"] & ~day.made_for.gear
        yield Found("against_a_need", shunned, Effect.UNSUITABLE, {"words": need.bad})


@rule("profile#R2", Topic.PROFILE, "Covered arms and legs")
def coverage(rack: Rack, day: Day) -> Iterator[Found]:
    """If your profile asks for covered arms or legs, pieces that bare them are left out. A closet with a
    hijab leaves out what is short or revealing without being asked, and at the gym short sleeves too."""
    profile = day.situation.profile
    if profile.cover_arms:
        yield Found("bares_arms", rack[BARE_ARMS], Effect.EXCLUDED)
    if profile.cover_legs:
        yield Found("bares_legs", rack[BARE_LEGS], Effect.EXCLUDED)
    if day.covers_up:
        bare = f"{BARE_ARMS}, {BARE_LEGS}" if day.situation.at_gym else "base & short, base & revealing"
        yield Found("bare_with_hijab", rack[bare], Effect.GAP)


@rule("sets#R1", Topic.SETS, "A set needs its parts")
def whole_sets(rack: Rack, day: Day) -> Iterator[Found]:
    """A set is left out while a part that it needs is in the wash or away, unless the closet says that its
    parts may be worn apart."""
    for piece in rack.closet:
        if part := piece.garment.in_set:
            needed = (day.situation.by_id.get(other) for other, place in part.others if place in CLOTHES)
            if not part.apart and (
                away := next((p for p in needed if p and p.status is not Status.READY), None)
            ):
                yield Found("part_away", rack.among([piece.id]), Effect.GAP, {"part": away})
            if part.place is Slot.OTHER and (not part.apart or piece.garment.kind == "choli"):
                yield Found("only_with_its_set", rack.among([piece.id]), Effect.EXCLUDED)


@rule("layering#R7", Topic.LAYERING, "Something under sheer")
def sheer(rack: Rack, day: Day) -> Iterator[Found]:
    """A sheer piece waits until there is something to wear under it."""
    if not any(rack.piece(at).status is Status.READY for at, _ in rack.garments_in(rack[LININGS])):
        yield Found("nothing_under", rack["upper & sheer & !traditional"], Effect.UNSUITABLE)


RULES = (rejected, unavailable, not_an_outfit_piece, owners_seasons, avoided, coverage, whole_sets, sheer)
