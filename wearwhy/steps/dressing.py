"""Steps 4 to 7, which hand the situation to the core and write down what it found."""

from dataclasses import replace
from typing import NamedTuple

from wearwhy.core.gaps import Gap, find_gaps
from wearwhy.core.garment import Piece
from wearwhy.core.outfit import Outfit, build_outfit
from wearwhy.core.palette import UNIVERSAL, Rating, color_score
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Judge
from wearwhy.core.shortlist import Option, Shortlist, describe_shortlist, shortlist
from wearwhy.core.situation import Situation
from wearwhy.explain.reasons import Reason, reason_for
from wearwhy.explain.trail import describe_colors, describe_outfit, rate_colors
from wearwhy.language.mentions import Mention, matching
from wearwhy.language.requests import Request
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.log import Outcome
from wearwhy.steps.plan import StepStatus
from wearwhy.words import capital, counted, listed


class Built(NamedTuple):
    outfit: Outfit
    reasons: dict[str, Reason]


def best_match(mention: Mention, situation: Situation) -> Piece | None:
    """Of several pieces that "my boots" could mean, the one that suits best."""
    judge = Judge(situation)
    options = [Option(piece, piece.garment, judge(piece)) for piece in matching(mention, situation.closet)]
    best = min(options, key=lambda option: (option.effect, -option.points, option.name), default=None)
    return best.piece if best else None


def filter_wardrobe(
    brief: Brief, request: Request, situation: Situation, sources: Sources
) -> Outcome[tuple[Situation, Shortlist]]:
    closet = sources.closet()
    situation, lines = replace(situation, closet=closet.pieces), []
    if unknown := [piece_id for piece_id in brief.wishes.rejected if piece_id not in situation.by_id]:
        sources.warnings.append(
            f"No piece has the id {listed(unknown, 'or')}, so there is nothing to reject."
        )
    if not brief.settled and (request.wear or request.avoid):
        situation = replace(situation, wishes=replace(brief.wishes, avoid=brief.wishes.avoid + request.avoid))
        found = {mention.pattern.label: best_match(mention, situation) for mention in request.wear}
        kept = (*brief.wishes.kept, *(piece.id for piece in found.values() if piece))
        situation = replace(situation, wishes=replace(situation.wishes, kept=tuple(dict.fromkeys(kept))))
        missing = (label for label, piece in found.items() if piece is None)
        lines = [notes.ASKED_FOR.says(f"Nothing in the closet matches “{label}”.") for label in missing]
    short = shortlist(situation)
    output = f"{short.size:,} of {counted(len(closet.pieces), 'piece')} could be worn"
    lines = [*describe_shortlist(short, situation), *lines]
    return Outcome(
        (situation, short),
        f"the {closet.origin} closet",
        output,
        lines,
        "fallback" if short.relaxed else "ok",
    )


def choose_outfit(short: Shortlist, situation: Situation) -> Outcome[Built]:
    outfit = build_outfit(short, situation)
    reasons = {option.id: reason_for(option, outfit, short, situation) for option in outfit.worn}
    lines = list(describe_outfit(outfit, reasons, short, situation))
    names = listed(piece.name for piece in outfit.pieces)
    status: StepStatus = "ok" if names else "fallback"
    return Outcome(
        Built(outfit, reasons), counted(short.size, "piece"), names or "Nothing to wear", lines, status
    )


def check_gaps(outfit: Outfit, short: Shortlist, situation: Situation) -> Outcome[list[Gap]]:
    gaps = find_gaps(outfit, short, situation)
    given = counted(len(outfit.worn), "piece")
    if not gaps:
        return Outcome(gaps, given, "No gaps", [notes.GAP.says("Nothing is missing.")])
    slots = capital(listed(gap.slot.label for gap in gaps))
    return Outcome(
        gaps,
        given,
        f"{slots}: look for {listed(gap.wanted for gap in gaps)}",
        [gap.line for gap in gaps],
        "gap_found",
    )


def check_colors(outfit: Outfit, situation: Situation) -> Outcome[dict[str, Rating]]:
    ratings = rate_colors(outfit.pieces, situation)
    lines = list(describe_colors(outfit.pieces, ratings, situation))
    given = listed(piece.color_name or "unknown" for piece in outfit.pieces)
    if not situation.profile.use_palette:
        return Outcome(ratings, given, "Palettes are switched off", lines)
    output = f"{color_score(ratings.values())} of 100 on the {(situation.palette or UNIVERSAL).name} palette"
    return Outcome(ratings, given, output, lines, "ok" if situation.palette else "fallback")
