"""What one photo shows."""

import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from safetensors.numpy import load_file

from wearwhy.clothes.colors import nearest_of
from wearwhy.photos.encoder import Array, Encoder
from wearwhy.photos.features import form_of, main_colour, presence_of
from wearwhy.photos.heads import Head
from wearwhy.photos.outline import Outline, outline_of, working_copy
from wearwhy.resources import DATA, read_toml

SETTINGS = read_toml("photos.toml")
HEADS_FILE = DATA / "photo_heads.safetensors"
HEADS = ("kind", "finer", "pattern", "colour", "tint")
_TINT = 0.5  # The encoder sees little of colour, but it knows that dark denim is blue.
_NEIGHBOURS = 3


class Seen(NamedTuple):
    kinds: tuple[str, ...]  # the likeliest first
    sure: bool
    familiar: bool  # it is like some photo of clothes that the heads were fitted on
    color: str
    pattern: str  # empty for plain cloth


def seen_in(form: Array, code: str, colour: Array, heads: Mapping[str, Head]) -> Seen:
    scores = heads["kind"].scores(form)
    (best, lead), (_, second), *_ = scores.items()
    names = [SETTINGS["kinds"][kind] for kind in scores]
    finer = [
        (name, score)
        for name, score in heads["finer"].scores(form).items()
        if name in SETTINGS["kinds"][best]
    ]
    first = finer[0][0] if finer and finer[0][1] >= SETTINGS["finer_from"] else names[0][0]
    kinds = [first, *(own[0] for own in names[1:3]), *(name for name, _ in finer[:3])]
    likeness = np.sort(heads["kind"].likeness(form))[-_NEIGHBOURS:].mean()
    familiar = likeness >= SETTINGS["familiar_from"]
    measured, tint = heads["colour"].scores(colour), heads["tint"].scores(form)
    family = max(measured, key=lambda name: measured[name] + _TINT * tint[name])
    pattern, score = next(iter(heads["pattern"].scores(form).items()))
    return Seen(
        tuple(dict.fromkeys(kinds if familiar else [first, *SETTINGS["if_unfamiliar"]])),
        bool(likeness >= SETTINGS["sure_from"] and lead - second >= SETTINGS["sure_by"]),
        bool(familiar),
        nearest_of(code, SETTINGS["shades"][family]),
        pattern if pattern != "solid" and score >= SETTINGS["pattern_from"] else "",
    )


class PhotoReader:
    def __init__(self, weights: Path) -> None:
        stored = load_file(HEADS_FILE)
        self._encoder, self._probe = Encoder(weights), stored["probe"]
        self._heads = {name: Head.restored(name, stored) for name in HEADS}

    def __call__(self, jpeg: bytes) -> tuple[Seen, Outline]:
        image = Image.open(io.BytesIO(jpeg))
        encoding, small = self._encoder(image), working_copy(image)
        presence = presence_of(encoding, self._probe)
        outline = outline_of(small, presence)
        return seen_in(form_of(encoding, presence), *main_colour(small, outline.mask), self._heads), outline


reader_for = cache(PhotoReader)
