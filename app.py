"""Builds and launches the page. This is what a host runs."""

import os

from wearwhy.cli import main

if os.environ.get("SPACES_ZERO_GPU"):
    import spaces

    # The free kind of Space starts only if some function asks for a GPU. This one is never called.
    spaces.GPU(lambda: None)

if __name__ == "__main__":
    main()
