"""What a person can do to the look in hand. A tap is one of these, and a message is read into them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wearwhy.stylist.situation import Complaint


@dataclass(frozen=True)
class Say:
    text: str
    act: Literal["say"] = "say"


@dataclass(frozen=True)
class FollowLink:
    request: str
    weather: str
    code: str = ""
    day: str = ""
    place: str = ""
    look: str = ""  # its pieces' ids, with commas between
    themes: str = ""
    hours: str = ""
    avoid: str = ""
    lean: str = ""  # how much warmer, and how much dressier
    act: Literal["link"] = "link"


@dataclass(frozen=True)
class Reject:
    pieces: tuple[str, ...]
    complaint: Complaint | None = None
    words: str = ""
    for_good: bool = False
    act: Literal["reject"] = "reject"


@dataclass(frozen=True)
class Keep:
    piece: str
    keep: bool = True
    act: Literal["keep"] = "keep"


@dataclass(frozen=True)
class DressFor:
    code: str
    act: Literal["code"] = "code"


@dataclass(frozen=True)
class SetWeather:
    place: str
    weather: str
    act: Literal["weather"] = "weather"


@dataclass(frozen=True)
class GoTo:
    place: str
    act: Literal["go to"] = "go to"


@dataclass(frozen=True)
class Choose:
    other: str
    act: Literal["choose"] = "choose"


@dataclass(frozen=True)
class Wear:
    wear: bool = True
    act: Literal["wear"] = "wear"


@dataclass(frozen=True)
class Undo:
    change: str
    act: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Save:
    name: str = ""
    act: Literal["save"] = "save"


@dataclass(frozen=True)
class PutOn:
    saved: str
    act: Literal["put on"] = "put on"


@dataclass(frozen=True)
class Felt:
    complaint: Complaint | None
    act: Literal["felt"] = "felt"


Act = Annotated[
    Say
    | FollowLink
    | Reject
    | Keep
    | DressFor
    | SetWeather
    | GoTo
    | Choose
    | Wear
    | Undo
    | Save
    | PutOn
    | Felt,
    Field(discriminator="act"),
]
