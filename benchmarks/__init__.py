"""Speed and accuracy figures. Loopback only; run with `make bench`."""
