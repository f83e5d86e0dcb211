"""A photo made safe to keep, and the colour of the garment in it."""

import io
import math
import warnings
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING

from wearwhy.clothes.colors import nearest_color
from wearwhy.clothes.garment import Color
from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE, check_bytes
from wearwhy.importing.files import File, check_size

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

MAX_MEGAPIXELS = 50
DEMO_COSTLY_BYTES = 8 * MEGABYTE  # of any photo but a plain JPEG
PHOTO_KINDS = "JPEG, PNG, WebP, AVIF or HEIC"
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif")
_KEPT_PIXELS = 560
_STRIP, _ORIENTATION = 32, 0x0112
_THINNED_ABOVE = 13_000_000
_STUDIED_PIXELS = 64
_CLUSTERS = 12
_RICHER = 1.3


def _demo_megapixels(image: "Bitmap") -> int:
    """What a free host's 512 MB can decode."""
    info = image.info
    if image.format in ("JPEG", "MPO"):  # It is decoded small, unless it is progressive.
        return 13 if info.get("progressive") else MAX_MEGAPIXELS
    if (image.format, image.mode, info.get("bit_depth"), info.get("chroma")) == ("HEIF", "RGB", 8, 420):
        return 25  # as phones take them
    return 13 if image.format == "PNG" else 6


def _opened(file: File, *, demo: bool) -> "Bitmap":
    import pillow_heif
    from PIL import Image

    check_size(file)
    pillow_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file.data), formats=["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
        pixels, most = image.width * image.height, _demo_megapixels(image) if demo else MAX_MEGAPIXELS
        if pixels > most * 1_000_000:
            raise _too_large(file, most)
        if most < MAX_MEGAPIXELS:
            check_bytes(file.name, len(file.data), DEMO_COSTLY_BYTES)
        if demo and image.format == "HEIF" and pixels > _THINNED_ABOVE:
            return _thinned(file)
        image.draft("RGB", (_KEPT_PIXELS, _KEPT_PIXELS))
        image.load()
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(file, MAX_MEGAPIXELS) from None
    except Exception:  # Decoders raise many kinds of error on a damaged file.
        raise InputError(f"{file.name} is not a {PHOTO_KINDS} photo, or is damaged.") from None
    return image


def _too_large(file: File, megapixels: int) -> InputError:
    return InputError(f"{file.name} is over {megapixels} megapixels; send a smaller copy.")


def _thinned(heic: File) -> "Bitmap":
    """Every third pixel. Pillow would copy all of them, which takes 60 MB more."""
    import numpy as np
    import pillow_heif
    from PIL import Image

    decoded = pillow_heif.open_heif(io.BytesIO(heic.data))  # It owns the pixels, so it must outlive the copy.
    return Image.fromarray(np.asarray(decoded)[::3, ::3].copy())


def prepared(file: File, *, demo: bool = False) -> bytes:
    """A small, upright JPEG. It is drawn on a new canvas, so no location or other metadata comes along."""
    from PIL import Image, ImageOps

    image = _opened(file, demo=demo)
    small = _reduced(image)
    with suppress(Exception):  # Damaged metadata only costs the rotation.
        small.getexif()[_ORIENTATION] = image.getexif()[_ORIENTATION]
        ImageOps.exif_transpose(small, in_place=True)
    small.thumbnail((_KEPT_PIXELS, _KEPT_PIXELS))
    canvas, jpeg = Image.new("RGB", small.size), io.BytesIO()
    canvas.paste(small)
    canvas.save(jpeg, "JPEG", quality=80)
    return jpeg.getvalue()


def _reduced(image: "Bitmap") -> "Bitmap":
    """On white. It goes strip by strip, as converting a large photo whole would double its memory."""
    from PIL import Image

    factor = max(1, max(image.size) // (2 * _KEPT_PIXELS))
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)), "white")
    for top in range(0, small.height, _STRIP):
        strip = image.crop((0, top * factor, image.width, min(image.height, (top + _STRIP) * factor)))
        strip = strip.point(lambda value: value / 256) if strip.mode.startswith("I") else strip
        strip = strip.convert("RGBA").reduce(factor)
        small.paste(strip, (0, top), strip)
    return small


def check_stored(data: bytes, media_type: str) -> None:
    from PIL import Image

    if Image.MIME.get(_opened(File("A photo in the backup", data), demo=True).format or "") != media_type:
        raise InputError("A photo in the backup is not of the type that it claims.")


def garment_color(jpeg: bytes) -> Color:
    """The floor is what lines the photo's edge, so the garment is what fills the middle and avoids it."""
    from PIL import Image, ImageEnhance

    size = _STUDIED_PIXELS
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    # Single pixels, because averaging turns a pattern to mud; and richer, because indoor light greys a
    # colour.
    image = ImageEnhance.Color(image.resize((size, size), Image.Resampling.NEAREST)).enhance(_RICHER)
    clustered = image.quantize(_CLUSTERS, Image.Quantize.MEDIANCUT, kmeans=3)
    middle: Counter[int] = Counter()
    edge: Counter[int] = Counter()
    for at, cluster in enumerate(clustered.tobytes()):
        x, y = ((value + 0.5) / size * 2 - 1 for value in divmod(at, size))
        edge[cluster] += max(abs(x), abs(y)) > 0.88
        middle[cluster] += round(100 * math.exp(-(x * x + y * y) / 0.4))
    palette = clustered.getpalette() or []
    rgb = {cluster: palette[cluster * 3 : cluster * 3 + 3] for cluster in middle}

    def alike(one: int, other: int) -> float:
        return math.exp(-((math.dist(rgb[one], rgb[other]) / 35) ** 2))

    def share(counts: Counter[int], cluster: int) -> float:
        return sum(count * alike(cluster, other) for other, count in counts.items()) / counts.total()

    best = max(middle, key=lambda c: share(middle, c) ** 2 / (share(middle, c) + 4 * share(edge, c)))
    return nearest_color(f"#{bytes(rgb[best]).hex()}")
