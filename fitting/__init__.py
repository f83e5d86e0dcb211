"""Refits the weights that ship in data/. Each needs WEARWHY_SAMPLES."""
