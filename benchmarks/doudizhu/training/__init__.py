"""Training the computer players: run `python -m benchmarks.doudizhu.training --help`."""
