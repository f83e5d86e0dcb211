"""The numbers that the fitted heads read: of the garment's form, and of its colour."""

import numpy as np
from PIL import Image

from wearwhy.photos.encoder import Array, Encoding, resized

_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]], np.float32)
_BANDS = 6
_SAMPLED = 1500


def presence_of(encoding: Encoding, probe: Array) -> Array:
    """The chance that each patch is garment. The probe's guess is sharpened by the photo's own patches."""
    patches = encoding.patches
    odds = patches @ probe[:-1] + probe[-1]
    chance = 1 / (1 + np.exp(-odds))
    unit = patches / np.linalg.norm(patches, axis=-1, keepdims=True)
    garment, floor = (
        np.tensordot(weights, unit, 2) / weights.sum() for weights in (chance**4, (1 - chance) ** 4)
    )
    nearer = unit @ (garment - floor) - (garment @ garment - floor @ floor) / 2
    return np.asarray(1 / (1 + np.exp(-0.5 * odds - 10 * nearer)), np.float32)


def form_of(encoding: Encoding, presence: Array) -> Array:
    """What the garment looks like, then its proportions: a dress and a T-shirt differ mostly in those."""
    total = presence.sum() + 1e-6
    down, across = np.mgrid[: len(presence), : presence.shape[1]]
    height, width = (
        np.sqrt((presence * (at - (presence * at).sum() / total) ** 2).sum() / total) + 0.5
        for at in (down, across)
    )
    widths = presence.sum(1)
    widths = widths[widths >= 0.2 * widths.max()] / (widths.max() + 1e-6)
    profile = resized(widths[:, None], (1, _BANDS), Image.Resampling.BILINEAR).ravel()
    slenderness = np.log(height / width)
    shape = [slenderness, abs(slenderness), total / (height * width), *profile]
    return np.concatenate(
        [encoding.whole, np.tensordot(presence, encoding.patches, 2) / total, shape], dtype=np.float32
    )


def _lab(linear: Array) -> Array:
    x, y, z = np.moveaxis(np.cbrt(linear @ _TO_XYZ.T + 0.003), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)


def _linear(pixels: Array) -> Array:
    return np.asarray(((pixels / 255 + 0.055) / 1.055) ** 2.4, np.float32)


def main_colour(small: Image.Image, mask: Array) -> tuple[str, Array]:
    """As hex, with the light's cast taken out; and its features, which say how the photo was lit too."""
    linear = _linear(np.asarray(small, np.float32)).reshape(-1, 3)
    inside = mask.ravel() > 0.7
    own = linear[inside if inside.sum() > 50 else slice(None)]
    own = own[:: max(1, len(own) // _SAMPLED)]
    lab = _lab(own)
    # Folds change lightness more than hue, so lightness counts for less.
    apart = (((lab[::10, None] - lab) * np.array([0.5, 1, 1], np.float32)) ** 2).sum(-1)
    near = np.exp(-apart / 150)
    weights = near[near.sum(1).argmax()]
    main = weights @ own / weights.sum()
    # The brightest pixels that are nearly grey show the light.
    scene = _lab(linear[::7])
    whiteness = np.exp(-((scene[:, 1:] / 14) ** 2).sum(1) / 2) * (scene[:, 0].clip(1) / 100) ** 4 + 1e-9
    light = whiteness @ linear[::7] / whiteness.sum()
    balanced = (main * (light.mean() / light) ** 0.7).clip(0, 1)
    features = [*_polar(_lab(main)), *_polar(_lab(balanced)), *_lab(light) * [0.2, 0.5, 0.5]]
    features += [*np.percentile(lab[:, 0], [15, 85]) * 0.5, *lab[:, 1:].mean(0), weights.mean() * 15]
    rgb = (255 * (1.055 * balanced ** (1 / 2.4) - 0.055)).clip(0, 255).astype(np.uint8)
    return f"#{rgb.tobytes().hex()}", np.asarray(features, np.float32)


def _polar(lab: Array) -> list[float]:
    """A little colour tells navy from black, and a lot more tells nothing new, so chroma is compressed."""
    lightness, a, b = map(float, lab)
    scale = 32 / (np.hypot(a, b) + 12)
    return [lightness * 0.6, a * scale, b * scale, a * 0.3, b * 0.3]
