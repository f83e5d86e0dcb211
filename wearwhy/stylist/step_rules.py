"""Rules that the seven steps cite, but that score no piece."""

from wearwhy.stylist.findings import Topic, step_rule

FROM_REQUEST = step_rule(
    "occasion#R1",
    Topic.OCCASION,
    "The request sets the occasion",
    """What you ask for decides the occasion and how dressy it is. With no time given it has its usual
    hours; once those are over and no day was named, it means tomorrow.""",
)
FROM_SCHEDULE = step_rule(
    "occasion#R2",
    Topic.OCCASION,
    "Then the calendar and routine",
    """With no request, the occasion is whatever is under way or next today, from the calendar and the
    weekly routine merged. A timed event outranks an all-day one, and reminders set no dress code.""",
)
BY_DEFAULT = step_rule(
    "occasion#R3", Topic.OCCASION, "Otherwise casual", "With no occasion to go on, the day is casual."
)
THEMES = step_rule(
    "occasion#R4",
    Topic.OCCASION,
    "Activity, tradition and mood",
    """A request may also name an activity, a job, a tradition or a mood, each with its own needs. "Work"
    means the job whose gear fills the closet.""",
)
PROFILE = step_rule(
    "profile#R1",
    Topic.PROFILE,
    "Your profile",
    "Every part of the profile is optional, and each part given is applied.",
)
FORECAST = step_rule(
    "weather#R1",
    Topic.WEATHER,
    "Weather for the occasion's hours",
    """Weather that you state comes first, then the forecast for the occasion's own hours. Cold rules use
    the coldest felt temperature and heat rules the warmest. Season follows the temperature.""",
)
OUTERWEAR = step_rule(
    "weather#R2",
    Topic.WEATHER,
    "Outerwear below 60°F",
    """Below 60°F (15.6°C) add outerwear, but only outerwear that suits the occasion. With none it is a
    gap; at 45°F (7.2°C) or below, the gap names your warmest coat for the journey.""",
)
ESTIMATE = step_rule(
    "weather#R3",
    Topic.WEATHER,
    "A seasonal estimate",
    "With no place or no forecast, the temperature is estimated from the date and the hemisphere.",
)
WEATHER_TIP = step_rule(
    "weather#R4",
    Topic.WEATHER,
    "Weather that the outfit leaves open",
    """Where the outfit leaves legs bare in the cold, has nothing for the rain, or is swimwear alone, the
    trail says so.""",
)
FILTER = step_rule(
    "closet#R1",
    Topic.CLOSET,
    "Filter the closet",
    "Pieces that are unavailable, or wrong for the occasion, season or weather, are set aside and counted.",
)
RELAX = step_rule(
    "closet#R2",
    Topic.CLOSET,
    "Relax an emptied slot",
    "If the filter would leave no top, bottom or shoes, it is relaxed for that slot and the nearest is worn.",
)
UNRECOGNISED = step_rule(
    "closet#R3",
    Topic.CLOSET,
    "No guessing",
    "A piece that is not recognised is reported, and never put into an outfit.",
)
WHOLE_OUTFIT = step_rule(
    "outfit#R1",
    Topic.OUTFIT,
    "The outfit is chosen as a whole",
    """Each slot's twelve leading pieces are combined, with what goes underneath and the accessories. The best
    few are then judged as wholes, and the highest total wins. Exact ties go by name, so the same input always
    gives the same outfit.""",
)
UMBRELLA = step_rule(
    "weather#R12",
    Topic.WEATHER,
    "An umbrella, or not",
    "Every plan for going out says whether to take an umbrella, and why.",
)
ASKED_FOR = step_rule(
    "wishes#R2",
    Topic.WISHES,
    "Pieces you ask for",
    "A piece that you ask for by name is worn, with a caution if it is wrong for the occasion or weather.",
)
SETTLED = step_rule(
    "wishes#R9",
    Topic.WISHES,
    "A look that you kept or wore",
    """A look that you keep for a day, or have on, stays whole. A kept piece gives way only if it is no longer
    to hand, or would now be a blunder.""",
)
COMING_BACK = step_rule(
    "freshness#R2",
    Topic.HISTORY,
    "Forgotten pieces",
    "A chosen piece last worn 30 or more days ago is pointed out.",
)
GAP = step_rule(
    "gaps#R1",
    Topic.GAPS,
    "Gaps",
    "What the closet cannot suitably supply is named, with a description of what to look for.",
)
COLOR_SCORE = step_rule(
    "color#R1",
    Topic.COLOR,
    "Colour score",
    """Start at 60; add 8 for each piece in your best colours and 4 for a good one; take 10 for one to avoid;
    keep within 0 to 100. An unknown colour scores 0.""",
)
PALETTE = step_rule(
    "color#R2",
    Topic.COLOR,
    "Palettes",
    """Palettes follow undertone and depth, and an unknown tone gets a universal one. They are a styling
    convention, not science, and can be switched off.""",
)
BY_DEGREE = step_rule(
    "occasion#R5",
    Topic.OCCASION,
    "The day, by degree",
    """How dressy a day is, what it is for and what it needs are read from its own words and from whose closet
    it is. Where that is unsure, the trail says what was assumed and gives the next reading.""",
)
COMFORT = step_rule(
    "learned#R3",
    Topic.LEARNED,
    "Too cold or too warm, afterwards",
    """Each day that you call too cold or too warm moves the temperature that you are dressed for by 2°F, up
    to 8°F (4°C). The fixed limits for coats and bare legs stay where they are.""",
)
MISSING = step_rule(
    "outfit#R2",
    Topic.OUTFIT,
    "A complete outfit",
    "An outfit needs a top and a bottom, or a one-piece, and shoes.",
)
