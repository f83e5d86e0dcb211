"""The page: wiring in .py files, drawing in templates/, style and script in static/."""
