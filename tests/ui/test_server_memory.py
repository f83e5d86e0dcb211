"""What the server holds between requests: nothing of deleted data, and nothing that ties visitors."""

import base64
import gc
import json

import requests
from browsing import serving


def caller(url, token):
    config = requests.get(f"{url}/config", timeout=30).json()
    values = {part["id"]: part["props"].get("value") for part in config["components"]}

    def call(name, *given):
        listener = next(each for each in config["dependencies"] if each["api_name"] == f"_{name}")
        data = [token, *given, *map(values.get, listener["inputs"][len(given) + 1 :])]
        reply = requests.post(
            f"{url}/gradio_api/run/_{name}", json={"data": data, "session_hash": token}, timeout=60
        )
        assert reply.ok, reply.text
        return reply.text

    return call


def holders(word):
    """Of the word, which is given backwards so that the test holds no copy."""
    gc.collect()
    word, seen, waiting, found = word[::-1], set(), gc.get_objects(), 0
    while waiting:
        if id(value := waiting.pop()) not in seen:
            seen.add(id(value))
            found += type(value) is str and value is not word and word in value
            waiting += gc.get_referents(value)
    return found


def test_delete_my_data_leaves_no_piece_in_memory():
    with serving(demo=True) as url:
        gc.unfreeze()
        call = caller(url, "a" * 32)
        closet = base64.b64encode(f"{'xuqnaz'[::-1]} shirt\nblue jeans\nblack boots".encode()).decode()
        call("closet-file", json.dumps(["c.txt", closet]))
        call("save_preview")
        call("say", "", "errands")
        call("details", "")
        assert holders("xuqnaz")
        assert "Your data is deleted" in call("erase", True)
        assert holders("xuqnaz") == 0


def test_ticks_are_not_checked_against_what_another_visitor_was_shown():
    with serving(demo=True) as url:
        ann, bob = caller(url, "a" * 32), caller(url, "b" * 32)
        for call in (ann, bob):
            call("say", "", "errands")
            call("details", "")
        assert "out of date" in ann("regenerate", "", [0, 9])
