"""A style profile as people write it, checked and read into the planner's terms."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, field_validator

from wearwhy.errors import InputError
from wearwhy.reading.mentions import read_avoids
from wearwhy.reading.zones import zone_named
from wearwhy.stylist.situation import Profile
from wearwhy.stylist.terms.personal import BODY_SHAPES, FITS, STYLES
from wearwhy.text import by_key, fold, words_of

_SYNONYMS = by_key(
    {
        "fitted": ["slim"],
        "relaxed": ["loose", "oversized"],
        "tailored": ["structured"],
        "minimal": ["minimalist"],
        "bohemian": ["boho"],
        "streetwear": ["street"],
        "classic": ["timeless"],
        "romantic": ["feminine"],
        "pear": ["triangle"],
        "apple": ["round", "oval"],
        "rectangle": ["straight"],
        "inverted triangle": ["inverted"],
    }
)
_EXCEPTION = re.compile(r"(?i)\b(?:except|unless|apart from|other than)\b[^,]*")


def _called(*names: str, default: Any = "") -> Any:
    return Field(default=default, validation_alias=AliasChoices(*names))


class ProfileForm(BaseModel):
    """The profile file's format, which is also how a profile is stored."""

    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, str_max_length=500, frozen=True)

    place: str = _called("place", "location", "city")
    units: Literal["", "F", "C"] = _called("units", "unit")
    timezone: str = _called("timezone", "time_zone")
    runs: Literal["", "warm", "cold"] = ""
    skin_tone: str = _called("skin_tone", "skintone", "undertone")
    use_palette: bool = True
    body_shape: str = _called("body_shape", "body_type", "shape")
    fit: str = _called("fit", "preferred_fit", "fit_preference", "fit_preferences")
    styles: str = _called("styles", "style", "style_preferences", "style_preference")
    avoid: str = _called("avoid", "constraints")
    cover_arms: bool = False
    cover_legs: bool = False
    sizes: str = _called("sizes", "size")
    currency: str = Field("", max_length=4)

    @field_validator("fit", "styles", "avoid", "sizes", mode="before")
    @classmethod
    def _lists_as_text(cls, value: object) -> object:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    @field_validator("units", mode="before")
    @classmethod
    def _unit_letter(cls, value: object) -> object:
        letters = {"metric": "C", "celsius": "C", "c": "C", "imperial": "F", "fahrenheit": "F", "f": "F"}
        return letters.get(value.lower().strip("° "), value) if isinstance(value, str) else value

    @field_validator("runs", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return fold(value).strip(" .") if isinstance(value, str) else value

    @field_validator("timezone")
    @classmethod
    def _real_zone(cls, name: str) -> str:
        if name and zone_named(name) is None:
            raise ValueError("should be a time zone such as Europe/Paris")
        return name

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True, include=set(ProfileForm.model_fields))

    def unread(self) -> list[str]:
        """What was given and has no effect."""
        unknown = [f"“{key}”" for key in self.model_extra or ()]
        options: dict[str, Mapping[str, object]] = {"body_shape": BODY_SHAPES, "fit": FITS, "styles": STYLES}
        values = {
            name: text
            for name in options
            if (text := getattr(self, name)) and not _among(text, options[name])
        }
        parts = (part.strip() for part in self.avoid.split(","))
        vague = [part for part in parts if part and not read_avoids(part) and "cover" not in part]
        if vague := list(dict.fromkeys([*vague, *_EXCEPTION.findall(self.avoid)])):
            values["avoid"] = ", ".join(vague)
        return unknown + [f"{name} “{text}”" for name, text in values.items()]

    def to_profile(self) -> Profile:
        covered = " ".join(re.findall(r"cover\w* [^,]*|[^,]* covered", fold(self.avoid)))
        return Profile(
            place=self.place,
            units=self.units or None,
            timezone=self.timezone,
            runs=self.runs,
            skin_tone=self.skin_tone,
            use_palette=self.use_palette,
            body_shape=next(iter(_among(self.body_shape, BODY_SHAPES)), ""),
            fit=next(iter(_among(self.fit, FITS)), ""),
            styles=_among(self.styles, STYLES),
            avoid=read_avoids(_EXCEPTION.sub("", self.avoid)),
            cover_arms=self.cover_arms or "arms" in covered,
            cover_legs=self.cover_legs or "legs" in covered,
            sizes=tuple(size.strip() for size in self.sizes.split(",") if size.strip()),
        )


def _among(text: str, options: Mapping[str, object]) -> tuple[str, ...]:
    named = (_SYNONYMS.get(word, word) for word in words_of(text))
    return tuple(dict.fromkeys(name for name in named if name in options))


def read_profile(data: object, source: str) -> ProfileForm:
    if not isinstance(data, dict):
        raise InputError(f'{source} should hold one JSON object, such as {{"skin_tone": "warm olive"}}.')
    try:
        return ProfileForm.model_validate(
            {"_".join(words_of(str(k))): v for k, v in data.items() if v is not None}
        )
    except ValidationError as error:
        fault = error.errors()[0]
        cause = re.sub(r"^(?:Input|String|Value error,) ", "", fault["msg"])
        raise InputError(f"In {source}, {fault['loc'][0]} {cause}.") from None
