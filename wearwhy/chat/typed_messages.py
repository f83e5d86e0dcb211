"""Reads a chat message once, and acts on the look in hand."""

from dataclasses import replace

from wearwhy.chat import favourites, replies, second_opinion
from wearwhy.chat.acts import DressFor
from wearwhy.chat.answers import answer
from wearwhy.chat.circumstances import amend, circumstances_in, remark_on_place
from wearwhy.chat.closet_news import hear, names_bought
from wearwhy.chat.commands import obey, shop
from wearwhy.chat.conversation import Offer
from wearwhy.chat.doubts import offers_for, stay_or_go
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.new_occasions import on_the_same_day, opens_an_occasion, stated_occasion
from wearwhy.chat.piece_changes import Edits
from wearwhy.chat.references import choices_made, with_it_resolved
from wearwhy.chat.replies import Outcome, Reply
from wearwhy.chat.timeline import as_in_the_week
from wearwhy.planning.other_looks import leaning
from wearwhy.reading.intents import CHANGES, CIRCUMSTANCES, EDITS, GOING, Do, Intent, Understanding
from wearwhy.reading.messages import read_message
from wearwhy.reading.requests import Request, amended, check_length, read_request
from wearwhy.reading.shopping import is_shopping
from wearwhy.reading.targets import Scope, Target
from wearwhy.stylist.situation import Hold
from wearwhy.stylist.themes import theme
from wearwhy.text import words_of
from wearwhy.wording import listed

PLAN_TODAY = "Plan today’s outfit"
_FEW_WORDS = 8
_LEANS = {"warmer": (1, 0), "cooler": (-1, 0), "dressier": (0, 1), "easier": (0, -1)}
_OF_THE_WHOLE_LOOK = {Do.SWAP: "another", Do.REJECT: "another", Do.DROP: "another"}
_BY_WHOLE_NAME = {"wear": Do.WEAR, "not": Do.REJECT}


def respond(hand: LookInHand, text: str) -> Reply:
    check_length(text)
    if named := _by_whole_name(hand, text):
        return carry_out(hand, named)
    if about_a_look := favourites.heard(hand, text):
        return about_a_look
    if consent := second_opinion.consent_given_in(hand, text):
        return obey(hand, consent, respond)
    text = ". ".join(choices_made(hand, text)) or text
    worn = [
        piece for piece in hand.names.closet if hand.showing.look and piece.id in hand.showing.look.pieces
    ]
    understanding = _without_other_purchases(read_message(text, hand.names, worn), text)
    understanding = with_it_resolved(hand, understanding, text)
    if is_shopping(text) and not understanding.of(Do.CLOSET, Do.ASK):
        return shop(hand, text)
    request = read_request(text, hand.sources.now.date(), hand.unit)
    if _names_another_day(hand, request) and [intent.value for intent in understanding.intents] == ["recap"]:
        return _from_the_schedule(hand, request)  # "What am I wearing tomorrow?"
    if opens_an_occasion(hand, understanding, request):
        return _start(hand, on_the_same_day(hand, request), understanding)
    understanding = _with_moods(understanding, hand)
    if understanding.unread or not understanding.intents:
        if asked := second_opinion.read_again(hand, text, worn):
            return carry_out(hand, asked)
        return second_opinion.with_a_question(hand, text, _do_what_is_sure(hand, understanding, request))
    return carry_out(hand, understanding)


def _names_another_day(hand: LookInHand, request: Request) -> bool:
    return hand.showing.look is not None and request.when.day not in (None, hand.showing.look.day)


def _by_whole_name(hand: LookInHand, text: str) -> Understanding | None:
    """“Wear the NAME” and “not the NAME” hold for any name, whatever words are in it."""
    verb, article, *name = *words_of(text), "", ""
    if verb not in _BY_WHOLE_NAME or article != "the" or not (pieces := hand.names.called(name[:-2])):
        return None
    target = Target(pieces[0].name, tuple(pieces), noun=pieces[0].name)
    return Understanding((Intent(_BY_WHOLE_NAME[verb], targets=(target,)),))


def _without_other_purchases(understanding: Understanding, text: str) -> Understanding:
    """“I bought a house” is no news of the closet."""
    others = [
        i
        for i in understanding.intents
        if i.value == "bought" and not (any(names_bought(i.words)) if i.words else i.targets)
    ]
    if not others:
        return understanding
    return replace(
        understanding, intents=tuple(i for i in understanding.intents if i not in others), unread=(text,)
    )


def _start(hand: LookInHand, request: Request, understanding: Understanding) -> Reply:
    hand.start(request)
    outcome = Outcome()
    remark_on_place(hand, request, outcome)
    which_place, places = outcome.done.copy(), outcome.offers.copy()
    beyond_doubt = [
        i for i in understanding.of(Do.WEAR, Do.ADD) if all(len(t.pieces) == 1 for t in i.targets)
    ]
    _edit(hand, [*understanding.of(Do.KEEP, Do.SWAP), *beyond_doubt], outcome)
    more = ["The other looks are under “The whole day”."] * bool(request.activities)
    unmet = outcome.missed or hand.planned.checked().filtered.unmatched
    saved = favourites.on_offer(hand)
    more += ["A look that you saved would suit too."] * bool(saved)
    said = " ".join([replies.setting(hand), *which_place, *outcome.missed, *more])
    doubt = hand.planned.checked().situation.next_reading
    instead = [Offer(f"Dress for {doubt.label}", DressFor(doubt.id))] if doubt else []
    return Reply(said, [*places, *instead, *saved, *replies.FOLLOW_UPS], "part" if unmet else "all")


def _from_the_schedule(hand: LookInHand, circumstances: Request) -> Reply:
    hand.start(amended(Request(), circumstances))
    as_in_the_week(hand)
    return Reply(replies.setting(hand), replies.OCCASIONS if _is_assumed(hand) else replies.FOLLOW_UPS)


def _is_assumed(hand: LookInHand) -> bool:
    return hand.told.plan["steps"][0]["status"] == "fallback"


def _with_moods(understanding: Understanding, hand: LookInHand) -> Understanding:
    """What the grammar leaves may be a mood or a need: "something cosy", "I'll be on my feet"."""
    about_pieces = any(guess.targets and guess.targets[0].pieces for guess in understanding.guesses)
    if understanding.aside or about_pieces or understanding.of(*EDITS, Do.CLOSET, Do.PRAISE, Do.WEATHER):
        return understanding
    today = hand.sources.now.date()
    themes = {clause: read_request(clause, today, hand.unit).themes for clause in understanding.unread}
    moods = [Intent(Do.MOOD, name) for names in themes.values() for name in names if not theme(name).code]
    if not moods:
        return understanding
    unread = tuple(
        clause for clause, names in themes.items() if not names or len(clause.split()) > _FEW_WORDS
    )
    return replace(understanding, intents=(*understanding.intents, *moods), unread=unread)


def _do_what_is_sure(hand: LookInHand, understanding: Understanding, request: Request) -> Reply:
    """An occasion that the user gave earlier is never thrown away."""
    a_plan_of_its_own = not (stated_occasion(hand) or understanding.aside or understanding.guesses)
    # The weather of "a cookout on Sunday, 28C" is not that of Saturday's look.
    apart = a_plan_of_its_own or (_names_another_day(hand, request) and not understanding.of(Do.WHEN))
    if any(intent.do not in CIRCUMSTANCES or not apart for intent in understanding.intents):
        return carry_out(hand, understanding)
    occasion = [Offer(f"Dress for {request.code.label}", DressFor(request.code.id))] if request.code else []
    in_hand = stated_occasion(hand)
    idle = understanding.aside or understanding.far_off or bool(in_hand and in_hand.code == request.code)
    if offers := [*offers_for(understanding, hand), *occasion * (not idle)]:
        return Reply(
            f"I’m not sure what you meant, so nothing has changed. {replies.did_you_mean(offers)}",
            offers,
            "none",
        )
    if understanding.aside or (understanding.far_off and not in_hand) or not words_of(request.text):
        return Reply(replies.CANNOT_ANSWER, replies.OCCASIONS, "none")
    if in_hand and (shown := hand.told.plan["occasion"]):
        still = f"I didn’t follow that, so nothing has changed: it is still {shown['label']}."
        return Reply(f"{still} Or is it one of these?", replies.OCCASIONS, "none")
    hand.start(request)
    label = hand.planned.checked().situation.code.label
    assumed = f"I didn’t catch an occasion, so I assumed {label}. {replies.setting(hand)}"
    return Reply(f"{assumed} Or is it one of these?", replies.OCCASIONS, "part")


def carry_out(hand: LookInHand, understanding: Understanding) -> Reply:
    outcome, later = Outcome(), circumstances_in(understanding, hand)
    commands = [intent.value for intent in understanding.of(Do.COMMAND)]
    if understanding.guesses and understanding.unread:  # Logging or wiping a look waits for a plain word.
        commands = [name for name in commands if name not in ("wear", "start over")]
    edits = understanding.of(*EDITS)
    if edits and all(_is_the_whole_look(intent) for intent in edits) and not commands:
        commands, edits = [_OF_THE_WHOLE_LOOK[i.do] for i in edits if i.do in _OF_THE_WHOLE_LOOK][:1], []
    if "another" in commands and (edits or understanding.of(Do.LEAN, Do.MOOD)):
        commands.remove("another")
        edits += [Intent(Do.KEEP, "rest")] * (bool(edits) and all(intent.do is Do.KEEP for intent in edits))
    for occasion in understanding.of(Do.OCCASION):
        hand.start(read_request(occasion.words, hand.sources.now.date(), hand.unit))
        outcome.done.append(replies.setting(hand))
    if "today" in commands and not understanding.of(*EDITS, Do.LEAN, Do.MOOD):
        return _from_the_schedule(hand, later)
    commands = [name for name in commands if name != "today"]
    if later.circumstances:
        let_go = amend(hand, later)
        outcome.done += [replies.occasion_and_sky(hand), *let_go]
        remark_on_place(hand, later, outcome)
        if _is_assumed(hand):
            outcome.done.append("I assumed the occasion; is it one of these?")
            outcome.offers += replies.OCCASIONS
    elif (
        any(intent.value == "day" for intent in understanding.of(Do.NOTHING))
        and len(understanding.intents) == 1
    ):
        outcome.missed.append("Nothing has changed. If the day is wrong, tell me which it should be.")
    for news in understanding.of(Do.CLOSET):
        hear(hand, news, outcome)
    if hand.change.added and "wear" in commands:  # "I bought a coat and want to wear it"
        commands.remove("wear")
        hand.adjust(hand.brief.wishes.keeping(hand.change.added))
    # A piece that was spoken of is not part of "the rest", even if what was said is unclear.
    spoken_of = tuple(t for guess in understanding.guesses if guess.do not in GOING for t in guess.targets)
    _edit(hand, [*edits, *understanding.of(Do.PRAISE), Intent(Do.NOTHING, targets=spoken_of)], outcome)
    _lift_bans(hand, understanding, outcome)
    _lean(hand, understanding, outcome)
    if hand.moves or (understanding.of(*CHANGES) and not outcome.missed and not commands):
        outcome.done.append(replies.what_changed(hand))
    for reply in (
        *(obey(hand, name, respond) for name in dict.fromkeys(commands)),
        *(answer(hand, q) for q in understanding.of(Do.ASK)),
    ):
        outcome.add(reply)
    favourites.praise(hand, understanding.of(Do.PRAISE))
    if not outcome.done and not outcome.missed:
        outcome.done.append(replies.THANKS if understanding.of(Do.PRAISE) else "Nothing has changed.")
    if understanding.unread:
        outcome.missed.append(
            f"I did nothing with {listed(f'“{clause}”' for clause in understanding.unread)}."
        )
        outcome.offers += offers_for(understanding, hand)
    return outcome.reply


def _is_the_whole_look(intent: Intent) -> bool:
    return (
        bool(intent.targets)
        and all(target.scope in (Scope.IT, Scope.ALL) for target in intent.targets)
        and not intent.others
    )


def _edit(hand: LookInHand, intents: list[Intent], outcome: Outcome) -> None:
    if not any(intent.do in EDITS for intent in intents):
        return
    edits = Edits(hand.planned.checked())
    # What must go is settled first, so that "not these, black ones" cannot choose them again.
    for intent in sorted(intents, key=lambda intent: intent.do not in GOING):
        edits.take(intent)
    if unclear := edits.contradicted[:1]:
        outcome.missed.append(
            f"I could not tell whether {unclear[0].name} should stay or go, so I left the outfit alone."
        )
        outcome.offers += stay_or_go(unclear[0])
        return
    edits.apply(hand)
    outcome.done += filter(None, [edits.said()])
    outcome.missed += dict.fromkeys(edits.missed)
    worn = hand.planned.checked().outfit.pieces
    if still_on := [p.name for p in worn if any(avoid.matches(p.garment) for avoid in edits.avoid)]:
        outcome.missed.append(f"Nothing else would do in place of {listed(still_on)}.")
    if absent := [
        piece.name for piece in edits.wanted if piece.id not in (*hand.look.pieces, *edits.rejections)
    ]:
        outcome.missed.append(
            f"I could not put {listed(dict.fromkeys(absent))} in. {' '.join(hand.told.notices)}".strip()
        )


def _lift_bans(hand: LookInHand, understanding: Understanding, outcome: Outcome) -> None:
    """“Black is fine”, after “no black”."""
    wishes, praised = hand.brief.wishes, {t.sort for i in understanding.of(Do.PRAISE) for t in i.targets}
    if lifted := [avoid for avoid in wishes.avoid if avoid in praised]:
        hand.adjust(replace(wishes, avoid=tuple(a for a in wishes.avoid if a not in lifted)), Hold.PLANNED)
        outcome.done.append(f"No longer ruled out: {listed(avoid.label for avoid in lifted)}.")


def _lean(hand: LookInHand, understanding: Understanding, outcome: Outcome) -> None:
    if moods := [intent.value for intent in understanding.of(Do.MOOD)]:
        wishes = hand.brief.wishes
        hand.adjust(replace(wishes, moods=tuple(dict.fromkeys((*wishes.moods, *moods)))), Hold.STILL_ON)
        outcome.done.append(f"Allowing for {listed(dict.fromkeys(theme(name).label for name in moods))}.")
    for way in dict.fromkeys(intent.value for intent in understanding.of(Do.LEAN)):
        if leant := leaning(hand.planned, hand.sources, *_LEANS[way]):
            hand.adopt(leant)
        else:
            outcome.missed.append(
                f"Nothing {way.replace('easier', 'more casual')} in the closet would still suit."
            )
