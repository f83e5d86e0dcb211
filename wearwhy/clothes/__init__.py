"""What a piece is: the stored item, its kind, colour and set, and selectors over those."""
