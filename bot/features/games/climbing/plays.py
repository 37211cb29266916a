"""Plays in words. A play is named by how it is built, so one table of names serves every game."""

from typing import Any, Protocol

from bot.base.i18n import N_, Translator
from bot.base.markup import capitalised
from bot.ui.cards import card_names, rank_name
from games.cards import Card
from games.climbing.notation import RANKS, named_cards


class Play(Protocol):
    """It prints as its move: cards where suits count, and otherwise ranks."""

    @property
    def kind(self) -> str: ...
    @property
    def body(self) -> str: ...
    def beats(self, other: Any, /) -> bool: ...


BOMBS = ("bomb", "rocket")
_BY_KIND = {
    "bomb": N_("bomb of {ranks}"),
    "rocket": N_("rocket"),
    "flush": N_("flush to {rank}"),
    "full_house": N_("full house of {ranks}"),
    "straight_flush": N_("straight flush {low}–{rank}"),
}
_BY_BUILD = {
    # Cards of each rank in the body, whether it has several ranks, and whether it carries kickers
    (1, False, False): N_("single {rank}"),
    (2, False, False): N_("pair of {ranks}"),
    (3, False, False): N_("three {ranks}"),
    (3, False, True): N_("three {ranks} + {kickers}"),
    (4, False, False): N_("four {ranks}"),
    (4, False, True): N_("four {ranks} + {kickers}"),
    (1, True, False): N_("straight {low}–{rank}"),
    (2, True, False): N_("pairs {low}–{rank}"),
    (3, True, False): N_("plane {low}–{rank}"),
    (3, True, True): N_("plane {low}–{rank} + {kickers}"),
}
_PLURALS = {"J": N_("jacks"), "Q": N_("queens"), "K": N_("kings"), "A": N_("aces")}


def ranks_in(play: Play) -> str:
    return "".join([letter for letter in str(play) if letter in RANKS])


def spaced(t: Translator, ranks: str) -> str:
    """With spaces, or a 3 and a 9 would read as thirty-nine."""
    return " ".join([rank_name(t, rank) for rank in ranks])


def play_name(t: Translator, play: Play) -> str:
    """For a sentence: `pair of 7s`."""
    body, kickers = play.body, _kickers(play)
    if body in ("B", "R"):
        return rank_name(t, body)
    low, rank = rank_name(t, body[0]), rank_name(t, body[-1])
    ranks = t(_PLURALS[rank]) if rank in _PLURALS else t("{rank}s|several cards of a rank", rank=rank)
    if (cards := _suited_cards(play)) and (len(cards) == 1 or play.kind == "flush"):
        rank = card_names(t, cards[-1:])
    name = _BY_KIND.get(play.kind) or _BY_BUILD[body.count(body[0]), _is_chain(play), bool(kickers)]
    return t(name, low=low, rank=rank, ranks=ranks, kickers=spaced(t, kickers))


def play_label(t: Translator, play: Play) -> str:
    """For a button: the cards themselves, unless the name is shorter."""
    if (cards := _suited_cards(play)) and (len(cards) <= 3 or play.kind == "flush"):
        return card_names(t, cards)
    if _is_chain(play):
        return "💣 " * (play.kind in BOMBS) + capitalised(play_name(t, play))
    groups = filter(None, (play.body, _kickers(play)))
    return "💣 " * (play.kind in BOMBS) + " + ".join(spaced(t, ranks) for ranks in groups)


def play_note(t: Translator, play: Play) -> str:
    """For a picture, where there is room for only a few characters."""
    if play.kind == "rocket":
        return t("rocket")
    if play.kind == "flush":
        return t("flush|a play in Big Two")
    if _is_chain(play):
        return f"{rank_name(t, play.body[0])}–{rank_name(t, play.body[-1])}"
    return t("joker") if play.body in ("B", "R") else spaced(t, play.body)


def _is_chain(play: Play) -> bool:
    return play.body[0] != play.body[-1]


def _kickers(play: Play) -> str:
    ranks = ranks_in(play)
    for rank in play.body:
        ranks = ranks.replace(rank, "", 1)
    return ranks


def _suited_cards(play: Play) -> tuple[Card, ...]:
    """Empty where suits do not count."""
    return () if ranks_in(play) == str(play) else named_cards(str(play)) or ()
