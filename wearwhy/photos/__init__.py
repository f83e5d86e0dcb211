"""From a photo to a garment's kind, colour and outline, on this computer."""
