"""Builds and launches the page. This is what a host runs."""

from wearwhy.cli import main

if __name__ == "__main__":
    main()
