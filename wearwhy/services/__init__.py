"""Outside services only: Open-Meteo, calendar feeds and the language model."""
