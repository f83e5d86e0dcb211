"""Publishes this checkout as a Hugging Face Space: `make deploy`."""

import re
import sys
from contextlib import suppress
from typing import Annotated

import typer
from huggingface_hub import HfApi, SpaceHardware, get_token
from huggingface_hub.errors import HfHubHTTPError

from wearwhy.errors import InputError
from wearwhy.resources import DATA
from wearwhy.wiring import settings

# Nothing else goes, so neither a .env file nor a closet can.
_SENT = ["app.py", "README.md", "LICENSE", "requirements.txt", "wearwhy/*", "data/*", "prompts/*"]
_NO_TOKEN = (
    "Deploying needs a Hugging Face token. Make one with the Write role at "
    "https://huggingface.co/settings/tokens, then run: HF_TOKEN=hf_… make deploy"
)
_ADVICE = {
    401: "The token was refused; make a new one with the Write role.",
    402: "A free account gets two ZeroGPU Spaces, once it is verified and 30 days old.",
    403: "The token needs the Write role, and a free account must be verified and 30 days old.",
}


def publish(name: str, *, cpu: bool, with_key: bool) -> str:
    """Gives its direct address."""
    env = settings()
    token = env.get("HF_TOKEN") or get_token()
    if not token:
        raise InputError(_NO_TOKEN)
    if with_key and "GROQ_API_KEY" not in env:
        raise InputError("--with-key needs GROQ_API_KEY to be set.")
    hub = HfApi(endpoint=env.get("HF_ENDPOINT"), token=token)
    try:
        space = name if "/" in name else f"{hub.whoami()['name']}/{name}"
        hardware = SpaceHardware.CPU_BASIC if cpu else SpaceHardware.ZERO_A10G
        hub.create_repo(space, repo_type="space", space_sdk="gradio", space_hardware=hardware, exist_ok=True)
        if with_key:
            hub.add_space_secret(space, "GROQ_API_KEY", env["GROQ_API_KEY"])
        hub.upload_folder(
            repo_id=space,
            repo_type="space",
            folder_path=DATA.parent,
            allow_patterns=_SENT,
            ignore_patterns=["*.pyc"],
            delete_patterns=_SENT,
        )
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise InputError(
            f"Hugging Face gave error {status}. {_ADVICE.get(status, error.server_message or '')}"
        ) from None
    except Exception as error:  # The client raises its transport's own errors.
        raise InputError(f"The Space was not published: {error}") from None
    return _direct_address(hub, space)


def _direct_address(hub: HfApi, space: str) -> str:
    """The Space's page on huggingface.co frames the app, and Safari forgets a frame's storage on quitting."""
    with suppress(Exception):  # It is published by now, and the usual form of address will do.
        if host := hub.space_info(space).host:
            return host
    return f"https://{re.sub(r'[^a-z0-9]+', '-', space.lower())}.hf.space"


def _command(
    name: Annotated[str, typer.Argument(help="The Space's name, or OWNER/NAME.")] = "wearwhy",
    cpu: Annotated[bool, typer.Option("--cpu", help="A CPU Space, which needs a paid plan.")] = False,
    with_key: Annotated[bool, typer.Option("--with-key", help="Give it your Groq key, as a secret.")] = False,
) -> None:
    try:
        print(f"Published. It starts in a few minutes, at {publish(name, cpu=cpu, with_key=with_key)}")
    except InputError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(2) from None


if __name__ == "__main__":
    typer.run(_command)
