"""The Gradio page. Private."""
