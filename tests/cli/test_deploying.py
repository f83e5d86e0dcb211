"""The free hosts and the doctor, each through its real client against a loopback stand-in."""

import base64
import json
import re
import shlex
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
import requests
import yaml
from browsing import free_port
from helpers import ROOT, without_the_checkout
from servers import CHAT, completion

from wearwhy.cli import main
from wearwhy.cli.deploying import publish
from wearwhy.errors import InputError

SPACE = "/api/spaces/ann/wearwhy"
SPACES_PACKAGE = """
def GPU(function):
    open("asked for a GPU", "w").close()
def gradio_auto_wrap(function):
    return function
"""


@pytest.fixture
def hub(server, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_TOKEN", "hf_test")
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", server.url)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", True)
    server.replies |= {
        "/api/whoami-v2": {"name": "ann"},
        "/api/repos/create": {"url": f"{server.url}/spaces/ann/wearwhy"},
        "/api/validate-yaml": {},
        f"{SPACE}/secrets": {},
        f"{SPACE}/tree/main": [],
        f"{SPACE}/preupload/main": lambda asked: {
            "files": [
                {"path": one["path"], "uploadMode": "regular", "shouldIgnore": False}
                for one in asked["files"]
            ]
        },
        f"{SPACE}/commit/main": {"commitUrl": f"{server.url}/spaces/ann/wearwhy/commit/1", "commitOid": "1"},
    }
    return server


@contextmanager
def started(arguments, folder, port, **settings):
    python, env = without_the_checkout(folder)
    with subprocess.Popen([*python, *arguments], cwd=folder, env=env | settings) as app:
        try:
            reply = None
            while app.poll() is None and reply is None:
                time.sleep(0.3)
                with suppress(requests.ConnectionError):
                    body = {"data": ["a" * 48, "a" * 48, ""]}
                    reply = requests.post(
                        f"http://127.0.0.1:{port}/gradio_api/run/_arrive", json=body, timeout=60
                    )
            yield reply
        finally:
            app.kill()


def test_what_is_uploaded_starts_as_a_zero_gpu_demo(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", "gsk_private")
    assert publish("wearwhy", cpu=False, with_key=False) == "https://ann-wearwhy.hf.space"
    assert {"sdk": "gradio", "hardware": "zero-a10g"}.items() <= hub.requests["/api/repos/create"][0].items()
    assert not hub.requests[f"{SPACE}/secrets"]
    for sent in (
        line["value"]
        for commit in hub.requests[f"{SPACE}/commit/main"]
        for line in commit
        if line["key"] == "file"
    ):
        (path := tmp_path / "space" / sent["path"]).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(sent["content"]))
    space, port = tmp_path / "space", free_port()
    assert sorted(path.name for path in space.iterdir()) == [
        "LICENSE",
        "README.md",
        "app.py",
        "data",
        "prompts",
        "requirements.txt",
        "wearwhy",
    ]
    assert yaml.safe_load((space / "README.md").read_text().split("---")[1])["app_file"] == "app.py"
    (space / "spaces.py").write_text(SPACES_PACKAGE)
    host = {
        "SPACE_ID": "ann/wearwhy",
        "SYSTEM": "spaces",
        "SPACES_ZERO_GPU": "true",
        "GRADIO_SERVER_NAME": "127.0.0.1",
    }
    with started(["app.py"], space, port, **host, GRADIO_SERVER_PORT=str(port)) as reply:
        assert "data-slot" in reply.text
    assert (space / "asked for a GPU").exists() and (tmp_path / "home" / "demo.sqlite3").exists()


def test_the_address_is_the_one_that_the_hub_gave_the_space(hub):
    hub.replies[SPACE] = {"id": "ann/wearwhy", "host": "https://ann-wearwhy-1a2b3c4.hf.space"}
    assert publish("wearwhy", cpu=False, with_key=False) == "https://ann-wearwhy-1a2b3c4.hf.space"


def test_the_photo_model_is_kept_on_dockers_volume():
    steps = (ROOT / "Dockerfile").read_text()
    assert re.search(r"HF_HOME=(\S+)", steps)[1].startswith(re.search(r"(?m)^VOLUME (\S+)", steps)[1] + "/")


def test_a_refusal_or_no_token_says_what_to_do(hub, monkeypatch):
    hub.replies["/api/whoami-v2"] = (401, {"error": "Invalid credentials"})
    with pytest.raises(InputError, match="Write role"):
        publish("wearwhy", cpu=False, with_key=False)
    monkeypatch.delenv("HF_TOKEN")
    monkeypatch.setattr("wearwhy.cli.deploying.get_token", lambda: None)
    with pytest.raises(InputError, match="settings/tokens"):
        publish("wearwhy", cpu=False, with_key=False)


def on_loopback(command):
    return ["127.0.0.1" if word == "0.0.0.0" else word for word in command[1:]]


def test_the_render_blueprint_starts_on_its_port_with_a_preview_and_a_manifest():
    (service,), port = yaml.safe_load((ROOT / "render.yaml").read_text())["services"], free_port()
    settings = {one["key"]: one["value"] for one in service["envVars"]} | {"PORT": str(port)}
    with started(on_loopback(shlex.split(service["startCommand"])), ROOT, port, **settings) as reply:
        url = f"http://127.0.0.1:{port}"
        assert "data-slot" in reply.text and requests.get(url + service["healthCheckPath"], timeout=60).ok
        page = requests.get(url, timeout=60).text
        assert re.findall(r'property="og:(?:title|image)" content="(.*?)"', page) == [
            "Wearwhy",
            f"{url}/preview.png",
        ]
        icon = requests.get(f"{url}/manifest.json", timeout=60).json()["icons"][0]["src"]
        assert all(
            requests.get(f"{url}/{name}", timeout=60).content[1:4] == b"PNG" for name in (icon, "preview.png")
        )


def test_the_dockerfiles_own_files_and_command_start(tmp_path):
    steps, port = (ROOT / "Dockerfile").read_text(), free_port()
    for name in re.findall(r"(?m)^COPY (\S+)", steps):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / name)
    command = json.loads(re.search(r"(?m)^ENTRYPOINT (.*)", steps)[1].replace("7860", str(port)))
    with started([*on_loopback(command), "--demo"], tmp_path, port) as reply:
        assert "data-slot" in reply.text


@pytest.mark.parametrize(
    ("answer", "code", "status"), [(completion("Hello"), 0, "ok"), ((401, {}), 1, "failed")]
)
def test_the_doctor_tries_each_service(meteo, groq, capsys, answer, code, status):
    groq.replies[CHAT] = answer
    with pytest.raises(SystemExit, match=str(code)):
        main(["doctor", "--json"])
    report = capsys.readouterr().out
    assert [check["status"] for check in json.loads(report)["checks"]] == ["ok", "ok", status, status]
    assert "gsk_" not in report
