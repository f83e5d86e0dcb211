"""Fits the readers of pieces and days: one hidden layer, by AdaGrad with dropout."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from scipy import sparse

from fitting.stylist.corpus import USE_LETTERS, LabelledDay, LabelledPiece, Labels, Wearer
from fitting.stylist.situations import NOW, blank_weights, closet_of
from wearwhy.clothes.garment import Garment, Slot
from wearwhy.clothes.items import read_garment
from wearwhy.errors import InputError
from wearwhy.reading.requests import read_request
from wearwhy.stylist.degrees import (
    BUCKETS,
    CODES,
    NEEDS,
    USES,
    DayDegrees,
    Reader,
    Said,
    buckets_of,
    day_inputs,
    piece_inputs,
)
from wearwhy.stylist.findings import Array
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.themes import theme

_TRUSTED = 0.8
_HIDDEN, _BATCH, _RATE = 64, 256, 0.045
# Slots that the corpus and the vocabulary draw differently, with no harm to an outfit.
_ALIKE = ({"top", "layer"}, {"layer", "outerwear"}, {"suit", "one_piece"})


class Example(NamedTuple):
    inputs: Mapping[str, float]
    outputs: list[float]


def piece_example(piece: LabelledPiece) -> Example:
    garment = read_garment(piece.name)
    uses = [letter in piece.uses for letter in USE_LETTERS]
    return Example(
        piece_inputs(piece.name, garment), [piece.dress, piece.warmth, *uses, _misread(piece, garment)]
    )


def _misread(piece: LabelledPiece, garment: Garment) -> bool:
    slots = {piece.slot, garment.slot.value}
    return len(slots) == 2 and slots not in _ALIKE and garment.slot is not Slot.OTHER


def code_of(labels: Labels) -> str:
    """The dress code that a day's labels come nearest to."""
    use, dress = labels.uses[0], labels.dress
    by_use = {
        "s": ((10, "gym"),),
        "o": ((10, "outdoors"),),
        **dict.fromkeys("wu", ((4, "relaxed_work"), (6, "work"), (10, "sharp_work"))),
        "n": ((4, "easy_dinner"), (6, "dinner"), (8, "fine_dinner"), (10, "black_tie")),
        **dict.fromkeys("et", ((4, "casual"), (6, "smart_day"), (8, "ceremony"), (10, "black_tie"))),
    }
    return next(code for most, code in by_use.get(use, ((4, "casual"), (10, "smart_day"))) if dress <= most)


def day_examples(days: Sequence[LabelledDay], closet: Mapping[str, float]) -> list[Example]:
    examples = []
    for day in days:
        with suppress(InputError):  # The odd request holds what looks like a date and is none.
            request, labels = read_request(day.request, NOW.date(), "C"), day.labels
            assert labels is not None
            inputs = day_inputs(Said(day.request, request.code), list(map(theme, request.themes)), closet)
            chances = (
                *(letter in labels.uses for letter in USE_LETTERS),
                *(need in labels.needs for need in NEEDS),
                *(code == code_of(labels) for code in CODES),
            )
            examples.append(Example(inputs, [labels.dress, *chances]))
    return examples


def leanings_of(wearer: Wearer, reader: Reader) -> dict[str, float]:
    return Rack.of(closet_of(wearer), blank_weights(reader, reader)).hangers.leanings


def as_labelled(labels: Labels, read: DayDegrees) -> DayDegrees:
    """A little of the reading is left in, as labels name only what stands out."""

    def blend(labelled: float, own: float) -> float:
        return _TRUSTED * labelled + (1 - _TRUSTED) * own

    uses = {
        use: blend(letter in labels.uses, read.uses[use])
        for letter, use in zip(USE_LETTERS, USES, strict=True)
    }
    needs = {need: blend(need in labels.needs, own) for need, own in read.needs.items()}
    return DayDegrees(blend(labels.dress, read.dress), uses, needs, read.codes)


def fit_reader(examples: Sequence[Example], degrees: int, epochs: int, dropped: float) -> Reader:
    """The first outputs are degrees, with a Huber loss, and the rest are chances."""
    random, wanted = np.random.default_rng(0), np.array([one.outputs for one in examples], np.float32)
    inputs = sparse.csr_array(
        (
            np.array([value for one in examples for value in one.inputs.values()], np.float32),
            [bucket for one in examples for bucket in buckets_of(one.inputs)],
            np.cumsum([0, *(len(one.inputs) for one in examples)]),
        ),
        shape=(len(examples), BUCKETS),
    )
    mean = wanted.mean(0)
    embedding = np.zeros((BUCKETS, _HIDDEN), np.float32)
    output = random.standard_normal((_HIDDEN, len(mean)), np.float32) / 10
    hidden_bias = np.full(_HIDDEN, 0.1, np.float32)
    output_bias = np.concatenate([mean[:degrees], np.log(mean[degrees:] / (1 - mean[degrees:]))])
    dense = (output, hidden_bias, output_bias)
    seen, dense_seen = np.full(BUCKETS, 2, np.float32), [np.full_like(one, 1e-4) for one in dense]

    def kept(shape: int | tuple[int, ...], share: float) -> Array:
        return (random.random(shape, np.float32) > share) / np.float32(1 - share)

    for _ in range(epochs):
        for lines in np.array_split(random.permutation(len(wanted)), len(wanted) // _BATCH):
            whole = inputs[lines]
            used, columns = np.unique(whole.indices, return_inverse=True)
            batch = sparse.csr_array(
                (whole.data * kept(whole.nnz, dropped), columns, whole.indptr), shape=(len(lines), len(used))
            )
            alive = kept((len(lines), _HIDDEN), 0.1)
            hidden = np.maximum(batch @ embedding[used] + hidden_bias, 0) * alive
            read = hidden @ output + output_bias
            read[:, degrees:] = 1 / (1 + np.exp(-read[:, degrees:].clip(-30, 30)))
            error = (read - wanted[lines]).clip(-1, 1)
            inner = (error @ output.T) * (hidden > 0) * alive
            slope = batch.T @ inner
            seen[used] += (slope**2).mean(1)
            embedding[used] -= _RATE * slope / np.sqrt(seen[used])[:, None]
            for values, own, total in zip(
                dense, (hidden.T @ error, inner.sum(0), error.sum(0)), dense_seen, strict=True
            ):
                total += own**2
                values -= _RATE * own / np.sqrt(total)
    step = float(np.float32(np.abs(embedding).max() / 127))
    return Reader(np.rint(embedding / step).astype(np.int8), step, hidden_bias, output, output_bias, degrees)


def fit_readers(
    people: Sequence[Wearer], pieces: Sequence[LabelledPiece], requests: Sequence[LabelledDay], folds: int
) -> list[tuple[Reader, Reader]]:
    """A pair for each fold, which has not seen that fold's people; then a pair fitted on everyone."""

    def leaving_out(fold: int, own: list[list[Example]], loose: list[Example]) -> list[Example]:
        return [one for at, examples in enumerate(own) if at % folds != fold for one in examples] + loose

    with Pool(2) as pool:
        own = [list(map(piece_example, wearer.pieces)) for wearer in people]
        loose = list(map(piece_example, pieces))
        of_pieces = pool.starmap(
            fit_reader, [(leaving_out(fold, own, loose), 2, 14, 0.25) for fold in range(folds + 1)], 1
        )
        own = pool.starmap(
            day_examples,
            [(one.days, leanings_of(one, of_pieces[at % folds])) for at, one in enumerate(people)],
        )
        loose = [
            one
            for half in pool.starmap(day_examples, [(requests[::2], {}), (requests[1::2], {})])
            for one in half
        ]
        of_days = pool.starmap(
            fit_reader, [(leaving_out(fold, own, loose), 1, 12, 0.3) for fold in range(folds + 1)], 1
        )
    return list(zip(of_pieces, of_days, strict=True))
