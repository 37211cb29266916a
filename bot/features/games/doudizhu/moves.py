"""Dou Dizhu's moves in words."""

from bot.base.i18n import N_, Translator
from bot.ui.cards import rank_name
from games import doudizhu
from games.climbing.notation import named_cards
from games.doudizhu import Kind, Phase, Play, Rules, View
from games.doudizhu.notation import read_packed
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import ranks_of

_HAPPY_MOVES = {
    doudizhu.CALL: N_("Call landlord"),
    doudizhu.ROB: N_("Rob ×2"),
    doudizhu.DOUBLE: N_("Double ×2"),
}
_PLAY_NAMES = {
    Kind.SOLO: N_("single {rank}"),
    Kind.PAIR: N_("pair of {ranks}"),
    Kind.TRIO: N_("three {ranks}"),
    Kind.TRIO_WITH_SOLO: N_("three {ranks} + {kickers}"),
    Kind.TRIO_WITH_PAIR: N_("three {ranks} + {kickers}"),
    Kind.STRAIGHT: N_("straight {low}–{rank}"),
    Kind.PAIR_CHAIN: N_("pairs {low}–{rank}"),
    Kind.PLANE: N_("plane {low}–{rank}"),
    Kind.PLANE_WITH_SOLOS: N_("plane {low}–{rank} + {kickers}"),
    Kind.PLANE_WITH_PAIRS: N_("plane {low}–{rank} + {kickers}"),
    Kind.FOUR_WITH_SOLOS: N_("four {ranks} + {kickers}"),
    Kind.FOUR_WITH_PAIRS: N_("four {ranks} + {kickers}"),
    Kind.BOMB: N_("bomb of {ranks}"),
    Kind.ROCKET: N_("rocket"),
}
_PLURALS = {"J": N_("jacks"), "Q": N_("queens"), "K": N_("kings"), "A": N_("aces")}


def play_name(t: Translator, play: Play) -> str:
    if play.kind is Kind.SOLO and play.body in "BR":
        return rank_name(t, play.body)
    low, rank = rank_name(t, play.body[0]), rank_name(t, play.body[-1])
    ranks = t(_PLURALS[rank]) if rank in _PLURALS else t("{rank}s|several cards of a rank", rank=rank)
    kickers = " ".join(rank_name(t, kicker) for kicker in play.kickers)
    return t(_PLAY_NAMES[play.kind], low=low, rank=rank, ranks=ranks, kickers=kickers)


def move_name(t: Translator, view: View, move: str) -> str:
    if move == "hint":
        return t("Hint")
    if view.phase is Phase.PLAYING and move != doudizhu.PASS:
        return play_name(t, play_of(ranks_of(named_cards(move) or ()) or read_packed(move)))
    if move in _HAPPY_MOVES:
        return t(_HAPPY_MOVES[move])
    if move != doudizhu.PASS:
        return t("Bid {bid}", bid=move.split()[-1])
    if view.phase is Phase.DOUBLING:
        return t("No double")
    if view.phase is not Phase.BIDDING:
        return t("Pass|on a play")
    return t("Pass|on a rob") if view.rules is Rules.HAPPY and view.stake else t("Pass|on a bid")
