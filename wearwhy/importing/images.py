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
from wearwhy.importing.files import File, check_size

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap
    from PIL.ImageFile import ImageFile

MAX_MEGAPIXELS = 50
# What a free host's 512 MB can decode. A JPEG is decoded small, and a phone's HEIC has 24.5 megapixels.
_DEMO_MEGAPIXELS, _DEMO_HEIC_MEGAPIXELS = 13, 25
PHOTO_KINDS = "JPEG, PNG, WebP, AVIF or HEIC"
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif")
_KEPT_PIXELS = 560
_STRIP, _ORIENTATION = 32, 0x0112
_STUDIED_PIXELS = 64
_CLUSTERS = 12
_RICHER = 1.3


def _opened(file: File, *, demo: bool) -> "ImageFile":
    import pillow_heif
    from PIL import Image

    check_size(file)
    pillow_heif.register_heif_opener()
    too_large = InputError(f"{file.name} is over the limit of {MAX_MEGAPIXELS} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file.data), formats=["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
        if image.width * image.height <= MAX_MEGAPIXELS * 1_000_000:
            image.draft("RGB", (_KEPT_PIXELS, _KEPT_PIXELS))
            most = _DEMO_HEIC_MEGAPIXELS if image.format == "HEIF" else _DEMO_MEGAPIXELS
            if not demo or image.width * image.height <= most * 1_000_000:
                image.load()
                return image
            too_large = InputError(f"{file.name} is over {most} megapixels; send it as a JPEG.")
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Decoders raise many kinds of error on a damaged file.
        raise InputError(f"{file.name} is not a {PHOTO_KINDS} photo, or is damaged.") from None
    raise too_large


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
    if _opened(File("A photo in the backup", data), demo=True).get_format_mimetype() != media_type:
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
