"""What the tests that every game must pass need to know of each. A game gives it in `tests/games/NAME/samples.py`:

- `OPTIONS`: its modes and rules, each as an `Options`.
- `HELP_EXAMPLE`: a sentence from its rules in `/help`, and the text of the picture beside them.
- `census(state, seat)`: every card that is in play, once; and those of them that the seat must not know.
- `KEEPS_ITS_CARDS`: whether the census always counts as many cards as at the deal.
- `largest(t, name)`: its screens at their largest, as `Shot`s, with every player called by that name.
"""

from importlib import import_module

import pytest

from games.registry import GAMES

SAMPLES = {name: import_module(f"tests.games.{name}.samples") for name in GAMES}
CASES = [pytest.param(GAMES[name], options, id=name) for name in GAMES for options in SAMPLES[name].OPTIONS]
