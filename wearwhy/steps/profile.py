"""Step 2: the style profile."""

from wearwhy.core.rules import notes
from wearwhy.core.situation import Profile
from wearwhy.steps.inputs import Sources
from wearwhy.steps.log import Outcome
from wearwhy.words import capital, listed


def load_profile(sources: Sources) -> Outcome[Profile]:
    profile = sources.profile()
    covered = listed(
        part for part, wanted in (("arms", profile.cover_arms), ("legs", profile.cover_legs)) if wanted
    )
    parts = [
        profile.skin_tone and f"{profile.skin_tone} skin tone",
        profile.body_shape and f"{profile.body_shape} shape",
        profile.fit and f"{profile.fit} fit",
        listed(profile.styles) and f"{listed(profile.styles)} style",
        profile.runs and f"runs {profile.runs}",
        *(f"no {avoid.label}" for avoid in profile.avoid),
        covered and f"covered {covered}",
    ]
    summary = ", ".join(filter(None, parts))
    sentence = f"Your profile: {summary}." if summary else "No style preferences are set, so none is applied."
    return Outcome(
        profile, "the profile", capital(summary) or "No preferences set", [notes.PROFILE.says(sentence)]
    )
