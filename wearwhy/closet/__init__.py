"""Changes to a person's closet: imports and their preview, photos, edits and exports."""
