"""Measurements of Dou Dizhu: run `python -m benchmarks.doudizhu --help`."""
