"""Text in, values out. No I/O and no clock."""
