"""`wearwhy eval`: fixed scenarios that say whether the product behaves, and where it does not."""
