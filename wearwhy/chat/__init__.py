"""Applies what is said or tapped to a conversation, and replies."""
