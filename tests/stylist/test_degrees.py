"""Pieces and days are read by degree, the owner's labels outrank that, and the weights are passed in."""

from dataclasses import replace

from blunders import closet_names
from helpers import BASICS, NOW, brief_of, names, pieces, plan, planned, sources_of, trail, write

from wearwhy import Chat
from wearwhy.agent import make_plan
from wearwhy.stylist.degrees import USES, read_piece
from wearwhy.stylist.weights import shipped_weights

SCRUFFY = [
    f"{colour} {kind}"
    for colour in ("grey", "black", "blue", "green", "red", "old")
    for kind in ("hoodie", "t-shirt", "band tee", "jeans", "cargo shorts")
]
SHARP = [
    f"{colour} {kind}"
    for colour in ("grey", "black", "blue", "navy", "cream", "white")
    for kind in ("suit", "dress shirt", "wool trousers", "silk blouse", "pencil skirt")
]


def read(entry):
    (piece,) = pieces(entry)
    return read_piece(piece.name, piece.garment, shipped_weights().piece_reader)


def day(request, closet=BASICS):
    return planned(closet, request).checked().situation.degrees


def test_pieces_are_ordered_by_dress_and_by_warmth():
    dress = [read(name).dress for name in ("holey old joggers", "jeans", "chinos", "navy suit", "tuxedo")]
    warmth = [read(name).warmth for name in ("tank top", "oxford shirt", "lambswool jumper", "down parka")]
    assert (dress, warmth) == (sorted(dress), sorted(warmth))


def test_days_are_ordered_by_dress():
    dress = [
        day(said).dress
        for said in ("sofa all day", "tacos with friends", "tasting menu tonight", "white tie ball")
    ]
    assert dress == sorted(dress)


def test_an_owners_label_outranks_the_reading():
    labelled = read({"name": "grey hoodie", "formality": "business"})
    assert read("grey hoodie").dress < 4 < 6 <= labelled.dress
    assert USES[labelled.uses.argmax()] == "office"


def test_work_depends_on_whose_closet_it_is():
    assert day("work", SCRUFFY).dress + 1.5 < day("work", SHARP).dress


def test_a_day_that_the_vocabulary_has_no_word_for_is_still_read():
    assert plan(BASICS, "subpoenaed, giving evidence before the judge")["occasion"]["kind"] != "casual"
    assert plan(BASICS, "blorp")["steps"][0]["status"] == "fallback"


def test_an_unsure_reading_is_said_and_the_next_is_offered(person):
    unsure = [
        said
        for said in (
            "church",
            "lunch with my boss",
            "leaving do",
            "opera",
            "speech day",
            "awards at school",
            "cousin's engagement",
        )
        if "[occasion#R5]" in trail(plan(BASICS, said))
    ]
    assert unsure
    assert "[occasion#R5]" not in trail(plan(BASICS, "gym"))
    reply = Chat(write("closet.txt", "\n".join(BASICS)), now=NOW, weather="20C").say(unsure[0])["reply"]
    assert "so I assumed" in reply and "It could also be" in reply


def test_other_weights_give_another_outfit():
    usual, sources = shipped_weights(), sources_of([*BASICS, "wrap dress"])
    contrary = replace(usual, claims={**usual.claims, "dinner_dress": -20_000})
    looks = [
        make_plan(brief_of("dinner", "20C"), replace(sources, weights=lambda w=w: w)).look
        for w in (usual, contrary)
    ]
    assert ["wrap dress" in look.pieces for look in looks] == [True, False]


def test_a_suit_can_have_a_jumper_under_it():
    closet = ["navy suit", "white shirt", "grey merino jumper", "black oxfords", "wool overcoat"]
    assert set(
        names(plan(closet, "interview in my navy suit, my white shirt and my grey merino jumper", "2C"))
    ) == set(closet)


def test_each_piece_comes_with_its_alternatives():
    made = plan(closet := closet_names("office"), "work", "18C")
    slots = {piece.id: piece.slot for piece in pieces(*closet)}
    shoes = next(piece for piece in made["outfit"] if piece["slot"] == "shoes")
    assert {slots[other] for other in shoes["alternatives"]} == {"shoes"}
    assert shoes["id"] not in shoes["alternatives"]
