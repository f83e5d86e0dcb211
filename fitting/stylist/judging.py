"""Blind judging: `packets` writes shuffled outfits for a judge, and `score` counts the verdicts."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import mean
from typing import Annotated

import numpy as np
import typer

from fitting.release import ROOT, released_checkout, run_in
from fitting.stylist.corpus import FOLDER, LabelledDay, Look, Verdict, Wearer, fields_of, look_of, read_people
from fitting.stylist.situations import closet_of, plan_of, situation_of
from wearwhy.clothes.garment import Trait
from wearwhy.errors import InputError
from wearwhy.stylist.outfit import Contest
from wearwhy.stylist.shortlist import shortlist
from wearwhy.stylist.weights import Weights, shipped_weights

_OURS = ("first look", "second look", "third look")
_NOISE = 900  # points
Offered = Mapping[str, Sequence[str]]  # by who made it
Key = dict[str, tuple[list[str], Look]]
app = typer.Typer(add_completion=False)


def agreement(people: Sequence[Wearer], weights: Weights) -> float:
    """The mean F1 of the planner's pieces against the stylist's."""
    plans = ((plan_of(wearer, day, weights), set(day.pick)) for wearer in people for day in wearer.days)
    both = [(set(planned.look.pieces), pick) for planned, pick in plans if not planned.error]
    return mean(2 * len(ours & pick) / (len(ours) + len(pick)) for ours, pick in both)


def _dressed_by(checkout: Path, people: list[Wearer], others: int, in_a_row: bool) -> list[list[list[Look]]]:
    days = [(wearer.names, [(day.request, day.weather) for day in wearer.days]) for wearer in people]
    given = {"people": days, "others": others, "in_a_row": in_a_row}
    return list(run_in(checkout, FOLDER / "dressing_by_api.py", given))


@app.command()
def packets(
    folder: Path,
    files: list[Path],
    days: Annotated[int, typer.Option(help="How many of each person's days.")] = 12,
    others: Annotated[int, typer.Option(help="How many further looks for each day.")] = 0,
    in_a_row: Annotated[bool, typer.Option(help="Wear what is offered, day after day.")] = False,
    release: Annotated[bool, typer.Option(help="Judge the last release beside it.")] = True,
) -> None:
    """Writes a packet for each file of people, and the key, which no judge may see."""
    key = {}
    for path in files:
        people = read_people(path)
        for wearer in people:
            del wearer.days[days:]
        ours = _dressed_by(ROOT, people, others, in_a_row)
        with released_checkout() as released:
            theirs = _dressed_by(released, people, 0, in_a_row) if release else None
        offered = [
            [
                {"writer": day.pick, **dict(zip(_OURS, ours[p][d], strict=False))}
                | ({"release": theirs[p][d][0]} if theirs else {})
                for d, day in enumerate(wearer.days)
            ]
            for p, wearer in enumerate(people)
        ]
        key[str(path.resolve())] = _write_packet(folder, path, people, offered)
    (folder / "key.json").write_text(json.dumps(key), encoding="utf-8")


@app.command()
def practice(folder: Path, files: list[Path], looks: int = 3, first_day: int = 0) -> None:
    """Writes packets for people who are in the corpus already: to fit on, and never to report."""
    key = {}
    for path in files:
        people, random = read_people(path), np.random.default_rng(list(folder.name.encode()))
        offered = [
            [_sampled(wearer, day, looks * (d >= first_day), random) for d, day in enumerate(wearer.days)]
            for wearer in people
        ]
        key[str(path.resolve())] = _write_packet(folder, path, people, offered)
    (folder / "key.json").write_text(json.dumps(key), encoding="utf-8")


def _sampled(wearer: Wearer, day: LabelledDay, count: int, random: np.random.Generator) -> Offered:
    """The planner's best look, and its best with a little noise on each piece. None has been judged
    before."""
    found: dict[str, list[str]] = {}
    with suppress(InputError):
        short = shortlist(situation_of(wearer, day, shipped_weights()))
        contest, scores, points = Contest(short), short.scores, short.scores.points
        seen = {frozenset(look) for look in (day.pick, *(verdict.look for verdict in day.verdicts))}
        for attempt in range(count + 1 if count else 0):
            scores.points = points + (
                random.normal(0, _NOISE, len(points)) * scores.rack["worn"] * bool(attempt)
            ).astype(int)
            rows = contest.best_looks().choices[0]
            look = [scores.rack.piece(row).name for row in rows if not scores.rack["none"][row]]
            if frozenset(look) not in seen and len(found) < count:
                seen.add(frozenset(look))
                found[f"sample {attempt}"] = look
            points = points - _NOISE * scores.rack["base"] * scores.rack.among(look)
    return found


def _write_packet(
    folder: Path, path: Path, people: list[Wearer], offered: Sequence[Sequence[Offered]]
) -> Key:
    lines, random = [(FOLDER / "judge.txt").read_text(encoding="utf-8")], Random(path.stem)
    key: Key = {}
    for p, wearer in enumerate(people):
        lines += [f"\n# {wearer.about}", f"Closet: {'; '.join(wearer.names)}"]
        for d, day in enumerate(wearer.days):
            by_look = defaultdict(list)
            for source, look in offered[p][d].items():
                by_look[tuple(name for name in wearer.names if name in look)].append(source)
            lines += [f"\n“{day.request}”, {day.weather}"] * bool(by_look)
            for letter, look in zip("abcde", random.sample(sorted(by_look), len(by_look)), strict=False):
                key[f"{p + 1}.{d + 1}{letter}"] = by_look[look], look
                lines.append(f"{p + 1}.{d + 1}{letter}: {'; '.join(look) or '(nothing)'}")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{path.stem}.packet.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return key


def _verdicts(folder: Path, path: Path, key: Key) -> Iterator[tuple[int, int, list[str], Verdict]]:
    rows = {
        row[0]: row
        for row in map(
            fields_of, (folder / f"{path.stem}.verdicts.txt").read_text(encoding="utf-8").splitlines()
        )
    }
    if missing := sorted(key.keys() - rows.keys()):
        raise typer.BadParameter(f"{path.stem} has no verdict for {', '.join(missing[:10])}.")
    for name, (sources, look) in key.items():
        _, grade, cause, changes = (*rows[name], "", "")[:4]
        out, into = ([one[1:].strip() for one in look_of(changes) if one[0] == sign] for sign in "-+")
        corrected = (*(piece for piece in look if piece not in out), *into) if grade != "W" else ()
        person, day = (int(number) - 1 for number in name[:-1].split("."))
        yield person, day, sources, Verdict(grade, tuple(look), corrected, cause)


def _wears_menswear(wearer: Wearer) -> bool:
    garments = [piece.garment for piece in closet_of(wearer) if not piece.garment.has(Trait.TRADITIONAL)]
    return not any(
        g.has(Trait.DRESS, Trait.SKIRT) or g.shape in ("blouse", "heel", "sports_bra") for g in garments
    )


def _with_verdicts(path: Path, people: list[Wearer]) -> str:
    days: Iterator[LabelledDay] = (day for wearer in people for day in wearer.days)
    lines = []
    for line in path.read_text(encoding="utf-8").splitlines():
        lines += [line] * (not line.startswith(" "))
        if len(fields_of(line)) == 6:
            lines += [f"  {verdict}" for verdict in next(days).verdicts]
    return "\n".join(lines) + "\n"


@app.command()
def score(
    folder: Path,
    keep: Annotated[bool, typer.Option(help="Add the people and verdicts to the corpus, to fit on.")] = False,
) -> None:
    """Reads NAME.verdicts.txt beside each packet."""
    grades: dict[str, Counter[str]] = defaultdict(Counter)
    causes: Counter[str] = Counter()
    for name, key in json.loads((folder / "key.json").read_text(encoding="utf-8")).items():
        people = read_people(path := Path(name))
        for p, d, sources, verdict in _verdicts(folder, path, key):
            groups = list(sources)
            if _OURS[0] in sources:
                groups += [f"{_OURS[0]}, {path.stem}", f"{_OURS[0]}, days {'1 to 5' if d < 5 else '6 on'}"]
                groups += [f"{_OURS[0]}, menswear"] * _wears_menswear(people[p])
                causes[verdict.cause] += verdict.grade != "W"
            for group in groups:
                grades[group][verdict.grade] += 1
            if sources != ["writer"] and verdict not in people[p].days[d].verdicts:
                people[p].days[d].verdicts.append(verdict)
        if keep:
            (FOLDER / "people" / path.name).write_text(_with_verdicts(path, people), encoding="utf-8")
    for group, counts in sorted(grades.items()):
        print(
            f"{group:32}{counts.total():5}  "
            + "  ".join(f"{g} {counts[g] / counts.total():6.1%}" for g in "WCN")
        )
    print("Causes:", ", ".join(f"{cause} {count}" for cause, count in causes.most_common() if count))


if __name__ == "__main__":
    app()
