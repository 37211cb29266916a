"""The real process under load, against the loopback server: `python -m benchmarks.load --help`."""
