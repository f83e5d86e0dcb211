"""Fits data/photo_heads.safetensors, and scores it on senders that each fit has not seen."""

import csv
import os
import pickle
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from safetensors.numpy import save_file

from wearwhy.clothes.colors import find_colors
from wearwhy.photos.encoder import Array, Encoder, Encoding, resized
from wearwhy.photos.features import form_of, main_colour, presence_of
from wearwhy.photos.heads import Head
from wearwhy.photos.outline import outline_of, working_copy
from wearwhy.photos.recognition import HEADS_FILE, SETTINGS, Seen, seen_in
from wearwhy.services.downloads import Download

_FOLDS, _SHAPE_FEATURES, _DIMENSIONS = 10, 9, 256
_WITHIN = {"blazer": "blazer", "hoodie": "hoodie", "polo": "polo shirt", "undershirt": "tank top"}
_KIND_OF = {name: kind for kind, names in SETTINGS["kinds"].items() for name in names}


class Photo(NamedTuple):
    path: Path
    sender: str
    label: str  # the data set's own
    finer: str
    colours: list[str]
    pattern: str
    held_out: bool  # its colour and pattern are only ever scored

    @property
    def kind(self) -> str:
        return str(_KIND_OF.get(_WITHIN.get(self.label, ""), self.label))


def photos_in(folder: Path) -> list[Photo]:
    with Path(__file__).with_name("photo_labels.tsv").open(encoding="utf-8") as file:
        ours = {row["name"]: row for row in csv.DictReader((n for n in file if n[0] != "#"), delimiter="\t")}
    with (folder / "index.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["label"] in (*SETTINGS["kinds"], *_WITHIN)]
    photos = []
    for row in rows:
        own = ours.get(Path(row["file"]).stem, {})
        finer, colours = _WITHIN.get(row["label"]) or own.get("kind", ""), own.get("colour", "")
        finer = finer or (row["label"] if row["label"] == "t-shirt" else "")
        photos.append(
            Photo(
                folder / row["file"],
                row["sender"],
                row["label"],
                finer,
                colours.split("|") if colours else [],
                own.get("pattern", ""),
                own.get("use") == "held out",
            )
        )
    return photos


def _encodings(photos: list[Photo], kept: Path) -> list[Encoding]:
    """They take minutes, so they are kept for the next fit."""
    known = pickle.loads(kept.read_bytes()) if kept.exists() else {}
    if missing := [photo.path for photo in photos if photo.path.name not in known]:
        encoder = Encoder(Download(os.environ.get("WEARWHY_MODELS")).path(patience=None))
        for path in missing:
            whole, patches = encoder(Image.open(path))
            known[path.name] = whole, patches.astype(np.float16)
        kept.write_bytes(pickle.dumps(known))
    return [Encoding(*known[photo.path.name]) for photo in photos]


def _logistic(features: Array, inside: Array) -> Array:
    rows, probe = np.c_[features, np.ones(len(features))].astype(np.float32), np.zeros(features.shape[1] + 1)
    penalty = 0.15 * len(rows) * np.diag([1.0] * features.shape[1] + [0]) / 10
    for _ in range(8):  # Newton's method.
        chance = 1 / (1 + np.exp(-rows @ probe.astype(np.float32)))
        slope = rows.T @ (chance - inside) + penalty @ probe
        probe -= np.linalg.solve((rows.T * (chance * (1 - chance))) @ rows + penalty, slope)
    return probe.astype(np.float32)


def fit_probe(photos: list[Photo], encodings: list[Encoding]) -> Array:
    """No outlines are labelled. At first the middle is garment and the rim is floor. After that, photos on a
    floor of another colour teach it sleeves and hems."""
    features, inside = [], []
    for _, patches in encodings[::3]:
        rows, columns = (length // 2 for length in patches.shape[:2])
        features += [*patches[rows - 1 : rows + 1, columns - 1 : columns + 1].reshape(4, -1)]
        features += [patches[y, x] for y in (0, -1) for x in (0, -1)]
        inside += [1.0] * 4 + [0.0] * 4
    probe = _logistic(np.array(features), np.array(inside, np.float32))
    for turn in range(3):
        features, inside = [], []
        for photo, encoding in list(zip(photos, encodings, strict=True))[turn::4]:
            presence = Image.fromarray((255 * presence_of(encoding, probe)).astype(np.uint8))
            generous = (
                np.add(np.array(presence.filter(ImageFilter.MaxFilter(3))), np.array(presence), dtype=float)
                / 510
            )
            outline = outline_of(working_copy(Image.open(photo.path)), np.clip(generous * 1.1, 0, 1))
            if outline.clarity > 0.94:
                features += [*encoding.patches.reshape(-1, encoding.patches.shape[-1])]
                inside += [*resized(outline.mask, presence.size, Image.Resampling.BOX).ravel()]
        probe = _logistic(np.array(features), np.array(inside, np.float32))
    return probe


def _head(features: Array, labels: Sequence[list[str]], space: tuple[Array, Array], ridge: float) -> Head:
    """A photo with no labels is left out."""
    used, names = [at for at, own in enumerate(labels) if own], sorted({n for own in labels for n in own})
    centre, projection = (part.astype(np.float16).astype(np.float32) for part in space)
    anchors = ((features[used] - centre) @ projection).astype(np.float16).astype(np.float32)
    head = Head(centre, projection, anchors, anchors, tuple(names))
    targets = np.array([[(name in labels[at]) / len(labels[at]) ** 0.5 for name in names] for at in used])
    weights = np.linalg.solve(head.likeness(features[used]) + ridge * np.eye(len(used)), targets)
    return head._replace(weights=weights.astype(np.float32))


def fit_heads(photos: list[Photo], forms: Array, colours: Array) -> dict[str, Head]:
    scale = 1 / forms.std(0)
    scale[-_SHAPE_FEATURES:] *= 4
    scaled = (forms - forms.mean(0)) * scale
    axes = np.linalg.eigh(scaled.T @ scaled)[1][:, ::-1] * scale[:, None] * (0.3 / scaled.var(0).sum()) ** 0.5
    form, coarse = ((forms.mean(0), axes[:, :size]) for size in (_DIMENSIONS, _DIMENSIONS // 2))
    colour = colours.mean(0), np.eye(colours.shape[1], dtype=np.float32) / 35
    trusted = [photo._replace(colours=[], pattern="") if photo.held_out else photo for photo in photos]
    return {
        "kind": _head(forms, [[p.kind] * (p.finer != "wrong") for p in photos], form, 0.1),
        "finer": _head(forms, [[p.finer] * (p.finer not in ("", "wrong")) for p in photos], coarse, 0.1),
        "pattern": _head(forms, [[p.pattern] * bool(p.pattern) for p in trusted], form, 0.1),
        "colour": _head(colours, [p.colours for p in trusted], colour, 0.3),
        "tint": _head(forms, [p.colours for p in trusted], form, 0.1),
    }


def scores(photos: list[Photo], forms: Array, codes: list[str], colours: Array) -> Iterator[str]:
    senders = [sender for sender, _ in Counter(photo.sender for photo in photos).most_common()]
    folds = np.array([senders.index(photo.sender) % _FOLDS for photo in photos])
    seen: dict[int, Seen] = {}
    for fold in range(_FOLDS):
        fitted = folds != fold
        heads = fit_heads(
            [photo for photo, used in zip(photos, fitted, strict=True) if used],
            forms[fitted],
            colours[fitted],
        )
        seen |= {int(at): seen_in(forms[at], codes[at], colours[at], heads) for at in np.flatnonzero(~fitted)}
    pairs = [(photo, seen[at]) for at, photo in enumerate(photos)]
    ten = [(p, s) for p, s in pairs if p.label in SETTINGS["kinds"]]
    tests = {
        "the right kind of ten": [_KIND_OF[s.kinds[0]] == p.label for p, s in ten],
        "shown with no doubt": [s.sure for _, s in ten],
        "right among those": [_KIND_OF[s.kinds[0]] == p.label for p, s in ten if s.sure],
        "clothes taken for something else": [not s.familiar for _, s in pairs],
        "a finer kind, where one is named": [
            s.kinds[0] == p.finer
            for p, s in pairs
            if p.finer and s.sure and s.kinds[0] != SETTINGS["kinds"][p.kind][0]
        ],
    }
    for use, held_out in (("development", False), ("held out", True)):
        own = [(p, s) for p, s in pairs if p.colours and p.held_out is held_out]
        tests[f"colour family, {use}"] = [find_colors(s.color)[0].hue in p.colours for p, s in own]
        tests[f"pattern, {use}"] = [(s.pattern or "solid") == p.pattern for p, s in own]
    yield from (f"{name}: {sum(r):,} of {len(r):,} ({np.mean(r):.1%})" for name, r in tests.items())


def main() -> None:
    if not (folder := os.environ.get("WEARWHY_SAMPLES")):
        sys.exit("Set WEARWHY_SAMPLES to the folder that holds training_photos.")
    photos = photos_in(Path(folder, "training_photos"))
    encodings = _encodings(photos, Path(sys.prefix, "photo-encodings.pickle"))
    probe, forms, mains = fit_probe(photos, encodings), [], []
    for photo, (whole, patches) in zip(photos, encodings, strict=True):
        encoding, small = Encoding(whole, patches.astype(np.float32)), working_copy(Image.open(photo.path))
        forms.append(form_of(encoding, presence := presence_of(encoding, probe)))
        mains.append(main_colour(small, outline_of(small, presence).mask))
    codes, colours = [code for code, _ in mains], np.array([features for _, features in mains])
    print(*scores(photos, np.array(forms), codes, colours), sep="\n")
    heads = fit_heads(photos, np.array(forms), colours)
    stored = {key: array for name, head in heads.items() for key, array in head.stored(name).items()}
    save_file(stored | {"probe": probe}, HEADS_FILE)
    HEADS_FILE.chmod(0o644)


if __name__ == "__main__":
    main()
