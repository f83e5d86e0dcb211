"""All that is built on single plans: swaps, questions, conversation, narration, days, weeks and trips."""
