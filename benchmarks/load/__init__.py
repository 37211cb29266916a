"""The real process under load, against a stand-in for Discord: `python -m benchmarks.load --help`."""
