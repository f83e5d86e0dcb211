"""Time for a photo on one core, and memory for large ones and for many. `make photos` measures accuracy."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pillow_heif
from PIL import Image

from wearwhy.api import the_owner
from wearwhy.clothes.items import Item
from wearwhy.store.pieces import Picture

READING = """
import time, statistics
from wearwhy.services.downloads import Download
from wearwhy.importing.files import read_file
from wearwhy.importing.images import prepared
from wearwhy.photos.recognition import reader_for
read, times = reader_for(Download(None).path(None)), []
for _ in range(9):
    start = time.perf_counter()
    read(prepared(read_file("phone.jpg", "photo")))
    times.append(time.perf_counter() - start)
print(f"{statistics.median(times):.2f}")
"""
PEAK = """
import contextlib, io, re, sys
import PIL.Image, pillow_heif, wearwhy.cli.command_line
size = lambda name: int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024
before = size("VmRSS")
with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
    wearwhy.cli.main(sys.argv[1:])
print(size("VmHWM") - before)
"""


def output(script, *arguments, **settings):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=True
    ).stdout.strip()


def run():
    Image.radial_gradient("L").resize((4000, 3000)).convert("RGB").save("phone.jpg")
    seconds = output(READING, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    yield f"a 12-megapixel JPEG, on one core: {seconds} s"
    Image.new("RGB", (8160, 6120), "navy").save("large.png")
    extra = output(PEAK, "import", "large.png", "--dry-run", WEARWHY_MODELS="off")
    yield f"a 50-megapixel PNG: {extra} MB more"
    heic = pillow_heif.from_pillow(Image.new("RGB", (5712, 4284), "navy"))
    heic.save("phone.heic", enc_params={"preset": "ultrafast"})
    extra = output(PEAK, "import", "phone.heic", "--dry-run", WEARWHY_MODELS="off")
    yield f"a 24-megapixel HEIC: {extra} MB more"
    Image.effect_noise((420, 560), 30).convert("RGB").save(jpeg := io.BytesIO(), "JPEG")
    for count in (300, 3000):
        with the_owner() as person:
            person.erase()
            items = [Item(str(number), f"shirt {number}") for number in range(count)]
            person.wardrobe.add(items, {item.id: Picture.jpeg(jpeg.getvalue()) for item in items})
        saving = output(PEAK, "export", "backup.zip")
        restoring = output(PEAK, "import", "backup.zip", WEARWHY_HOME=f"restored {count}")
        size = Path("backup.zip").stat().st_size // 2**20
        yield f"{count:,} photos ({size} MB): {saving} MB more to back up, and {restoring} MB to restore"
