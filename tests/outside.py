"""Reference data that is not the project's to ship. Tests that need it skip where it is absent."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def outside_file(name):
    path = DATA / name
    if not path.exists():
        pytest.skip(f"the reference file {name} is not in {DATA}")
    return path


def outside_rows(name):
    return [json.loads(line) for line in outside_file(name).read_text().splitlines()]
