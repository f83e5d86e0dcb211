"""When Groq says no: the cause is named, and a rate limit is waited out."""

import json

import pytest
from browsing import serving
from filling import photo
from playwright.sync_api import expect
from servers import CHAT, completion

from wearwhy.cli import main
from wearwhy.closet.import_preview import Draft
from wearwhy.closet.photographs import UNNAMED
from wearwhy.importing.files import File
from wearwhy.services.groq_model import Allowance, NotYet


def doctors_checks(capsys):
    with pytest.raises(SystemExit, match="1"):
        main(["doctor", "--json"])
    return {check["name"]: check for check in json.loads(capsys.readouterr().out)["checks"]}


def test_the_doctor_finds_a_retired_vision_model_and_names_its_setting(meteo, groq, capsys):
    groq.replies[CHAT] = lambda asked: (404, {}) if "image_url" in str(asked) else completion("Hello")
    checks = doctors_checks(capsys)
    assert checks["Model"]["status"] == "ok" and "set GROQ_VISION_MODEL" in checks["Vision model"]["text"]


def test_a_blocked_model_is_not_blamed_on_the_key(meteo, groq, capsys):
    groq.replies[CHAT] = (403, {})
    said = doctors_checks(capsys)["Model"]["text"]
    assert "blocks openai/gpt-oss-20b" in said and "key" not in said


def test_a_demos_allowance_says_when_it_lifts():
    allowance = Allowance()
    allowance.spend("ann", 6000)
    with pytest.raises(NotYet) as refusal:
        allowance.spend("ann", 2000)
    assert 0 < refusal.value.seconds <= 60


@pytest.mark.parametrize(
    ("then", "said", "names"),
    [
        ([completion("red scarf")], "named 2 photos.", ["Navy jumper", UNNAMED, "Red scarf"]),
        ([(429, {})] * 4, "named 1 photo. It stopped there", ["Navy jumper", UNNAMED, UNNAMED]),
    ],
)
def test_suggest_names_waits_its_turn_and_asks_once_about_each(visit, groq, person, then, said, names):
    for color in ("navy", "green", "red"):
        Draft(person).add_photo(File("IMG_0042.png", photo(color)))
    replies = [completion("navy jumper"), completion("none"), (429, {}), *then]
    groq.retry_after = 0
    groq.replies[CHAT] = lambda asked: replies.pop(0) if "image_url" in str(asked) else (500, {})
    with serving() as url:
        user = visit(url)
        user.open("Closet")
        user.tap("Suggest names")
        expect(user.page.locator("#notice")).to_contain_text(said)
    assert ([item.name for item in Draft(person).closet.items()], replies) == (names, [])
