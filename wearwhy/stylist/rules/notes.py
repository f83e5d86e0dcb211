"""Rules that the seven steps cite, but that score no piece."""

from wearwhy.stylist.rules.book import note

FROM_REQUEST = note(
    "occasion#R1",
    "The request sets the occasion",
    """What you ask for decides the occasion and how dressy it is. With no time given it has its usual
    hours; once those are over and no day was named, it means tomorrow.""",
)
FROM_SCHEDULE = note(
    "occasion#R2",
    "Then the calendar and routine",
    """With no request, the occasion is whatever is under way or next today, from the calendar and the
    weekly routine merged. A timed event outranks an all-day one, and reminders set no dress code.""",
)
BY_DEFAULT = note("occasion#R3", "Otherwise casual", "With no occasion to go on, the day is casual.")
THEMES = note(
    "occasion#R4",
    "Activity, tradition and mood",
    """A request may also name an activity, a job, a tradition or a mood, each with its own needs. "Work"
    means the job whose gear fills the closet, and is relaxed where the closet has few smart pieces.""",
)
PROFILE = note(
    "profile#R1", "Your profile", "Every part of the profile is optional, and each part given is applied."
)
FORECAST = note(
    "weather#R1",
    "Weather for the occasion's hours",
    """Weather that you state comes first, then the forecast for the occasion's own hours. Cold rules use
    the coldest felt temperature and heat rules the warmest. Season follows the temperature.""",
)
OUTERWEAR = note(
    "weather#R2",
    "Outerwear below 60°F",
    """Below 60°F (15.6°C) add outerwear, but only outerwear that suits the occasion. With none it is a
    gap; at 45°F (7.2°C) or below, the gap names your warmest coat for the journey.""",
)
ESTIMATE = note(
    "weather#R3",
    "A seasonal estimate",
    "With no place or no forecast, the temperature is estimated from the date and the hemisphere.",
)
WEATHER_TIP = note(
    "weather#R4",
    "Weather that the outfit leaves open",
    """Where the outfit leaves legs bare in the cold, has nothing for the rain, or is swimwear alone, the
    trail says so.""",
)
FILTER = note(
    "closet#R1",
    "Filter the closet",
    "Pieces that are unavailable, or wrong for the occasion, season or weather, are set aside and counted.",
)
RELAX = note(
    "closet#R2",
    "Relax an emptied slot",
    "If the filter would leave no top, bottom or shoes, it is relaxed for that slot and the nearest is worn.",
)
UNRECOGNISED = note(
    "closet#R3", "No guessing", "A piece that is not recognised is reported, and never put into an outfit."
)
WHOLE_OUTFIT = note(
    "outfit#R1",
    "The outfit is chosen as a whole",
    """Every combination of each slot's twelve leading pieces (five, in a closet of over 150) is weighed, and
    the highest total wins; what goes underneath and the accessories are then matched to it. Exact ties go by
    name, so the same input always gives the same outfit.""",
)
UNDERNEATH = note(
    "layering#R6",
    "What goes underneath",
    """A camisole or slip goes under a sheer piece, a blouse under a sari, and thermals under everything in
    real cold. The other parts of a set come with it.""",
)
UMBRELLA = note(
    "weather#R12",
    "An umbrella, or not",
    "Every plan for going out says whether to take an umbrella, and why.",
)
MISSING = note(
    "outfit#R2", "A complete outfit", "An outfit needs a top and a bottom, or a one-piece, and shoes."
)
ASKED_FOR = note(
    "wishes#R2",
    "Pieces you ask for",
    "A piece that you ask for by name is worn, with a caution if it is wrong for the occasion or weather.",
)
SETTLED = note(
    "wishes#R9",
    "A look that you kept or wore",
    """A look that you keep for a day, or have on, stays whole. A kept piece gives way only if it is no longer
    to hand, or would now be a blunder.""",
)
COMING_BACK = note(
    "freshness#R2", "Forgotten pieces", "A chosen piece last worn 30 or more days ago is pointed out."
)
GAP = note(
    "gaps#R1",
    "Gaps",
    "What the closet cannot suitably supply is named, with a description of what to look for.",
)
COLOR_SCORE = note(
    "color#R1",
    "Colour score",
    """Start at 60; add 8 for each piece in your best colours and 4 for a good one; take 10 for one to avoid;
    keep within 0 to 100. An unknown colour scores 0.""",
)
PALETTE = note(
    "color#R2",
    "Palettes",
    """Palettes follow undertone and depth, and an unknown tone gets a universal one. They are a styling
    convention, not science, and can be switched off.""",
)
