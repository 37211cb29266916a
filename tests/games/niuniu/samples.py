"""Niu-Niu, for the tests that every game must pass. See `tests/samples.py`."""

from games import niuniu
from tests.full_tables import cards_in, lobby, played

OPTIONS = [niuniu.Options(mode, rules) for mode in niuniu.Mode for rules in niuniu.Rules]
HELP_EXAMPLE = ("8 + 5 = 13 gives bull 3.", "K♣ Q♥ J♠ + 8♠ 5♦")
KEEPS_ITS_CARDS = True


def census(state, seat):
    waiting = [
        s
        for s in range(len(state.hands))
        if s != seat and (state.phase in ("bidding", "betting") or s in state.pending)
    ]
    return cards_in(state.hands), cards_in([state.hands[s] for s in waiting])


def largest(t, name):
    for mode, rules in zip(niuniu.Mode, ("special", "extended", "gnau"), strict=True):
        table = lobby(t, "niuniu", niuniu.Options(mode, niuniu.Rules(rules)), name)
        yield from played(t, table, mode, lambda state, seat: niuniu.GAME.legal_moves(state, seat)[-1])
