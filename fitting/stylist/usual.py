"""What is fitted before the terms: which attributes there are, and what is usual in each place and on each
day."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from fitting.stylist.contrasts import rows_of
from fitting.stylist.corpus import Wearer
from fitting.stylist.situations import closet_of, situation_of
from wearwhy.clothes.garment import MAIN
from wearwhy.errors import InputError
from wearwhy.stylist.attributes import Attributes, family_of, for_a_day, for_a_pair
from wearwhy.stylist.day import UNDER_THE_COAT, WHOLE_LOOK, day_attributes
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.terms.whole_look import warmth_above
from wearwhy.stylist.weights import Columns, WeightGrid, Weights

_FEWEST = 20  # pieces or days that have an attribute
_RIDGE = 3


def _common(described: Iterable[Attributes]) -> Columns:
    counts = Counter(name for attributes in described for name, value in attributes.items() if value > 0.2)
    return Columns(name for name, count in counts.items() if count >= _FEWEST)


def _means(racks: Sequence[Rack], describe: Callable[..., Attributes]) -> WeightGrid:
    by_place = defaultdict(list)
    for row in (row for rack in racks for row in rack.hangers.rows if row.place):
        by_place[row.place].append(describe(row.garment, row.degrees, row.place))
    columns, places = _common(one for own in by_place.values() for one in own), Columns(by_place)
    varying = np.array([family_of(name) != "place" for name in columns.names])
    means = np.stack(
        [sum(map(columns.vector, by_place[place])) / len(by_place[place]) for place in places.names]
    )
    seen = np.array([place != "underneath" for place in places.names])
    return WeightGrid(places, columns, (means * np.outer(seen, varying)).round(3))


def with_the_usual(people: Sequence[tuple[Wearer, Weights]], blank: Weights) -> Weights:
    racks = [Rack.of(closet_of(wearer), weights) for wearer, weights in people]
    usual_piece, usual_in_pairs = _means(racks, for_a_day), _means(racks, for_a_pair)
    days, warmths = list[Attributes](), defaultdict(list)
    for (wearer, weights), rack in zip(people, racks, strict=True):
        for day in wearer.days:
            with suppress(InputError):
                if pick := rows_of(day.pick, rack):
                    situation, look = situation_of(wearer, day, weights), np.array([sorted(pick)])
                    found = {
                        slot.value: rack.warmth[row] for slot in MAIN for row in pick if rack[slot.value][row]
                    }
                    found[UNDER_THE_COAT] = warmth_above(rack, look, with_the_coat=False)[0]
                    found[WHOLE_LOOK] = warmth_above(rack, look, with_the_coat=True)[0]
                    for name, warmth in found.items():
                        warmths[name].append((len(days), warmth))
                    days.append(day_attributes(situation, situation.weather.low_f))
    columns, of = _common(days), Columns(warmths)
    vectors, fitted = np.stack(list(map(columns.vector, days))).astype(float), []
    for name in of.names:
        lines, wanted = zip(*warmths[name], strict=True)
        own = vectors[list(lines)]
        fitted.append(np.linalg.solve(own.T @ own + _RIDGE * np.eye(own.shape[1]), own.T @ wanted))
    return replace(
        blank,
        piece_and_day=WeightGrid.of([], usual_piece.columns, columns),
        pairs=WeightGrid.of([], usual_in_pairs.columns, usual_in_pairs.columns),
        usual_piece=usual_piece,
        usual_in_pairs=usual_in_pairs,
        usual_warmth=WeightGrid(of, columns, np.array(fitted, np.float32).round(3)),
    )
