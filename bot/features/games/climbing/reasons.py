"""Why a move is good, and how a hand splits, in words."""

from collections.abc import Sequence

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, small, unbroken
from bot.features.games.climbing.plays import Play, play_label, play_name
from bot.ui.cards import rank_name
from games.judging import Reason, Why

_SENTENCES = {
    Why.GOES_OUT: N_("It plays the last cards."),
    Why.CLEARS_THE_WAY: N_("No opponent can beat it, and it leaves only the {play}."),
    Why.AVOIDS_A_SINGLE: N_("An opponent has one card, so could only beat a single."),
    Why.STOPS: N_("It beats an opponent whose hand is down to {count}."),
    Why.SPARES_PARTNER: N_("It lets the other peasant's play stand."),
    Why.UNBEATABLE: N_("No opponent can beat it."),
    Why.KEEPS_WHOLE: N_("It keeps the {play} whole."),
    Why.SAVES: N_("It saves the {play} for later."),
    Why.SHEDS_LOW: N_("It gets rid of a low {rank}."),
    Why.SHEDS_MANY: N_("It gets rid of {count} cards at once."),
    Why.FEW_HIGHER: N_("Of the unseen cards, only {count} would outrank it."),
    Why.TOP_CARDS: N_("The hand has {count} of the six 2s and jokers."),
}


def reason_text(t: Translator, reason: Reason | None) -> str:
    if reason is None:
        return ""
    if reason.why is Why.FEWER_PLAYS:
        return t.plural(
            "It cuts the hand to {count} play.", "It cuts the hand to {count} plays.", reason.count
        )
    if reason.why is Why.HAND_SPLITS:
        return t.plural("The hand takes {count} play.", "The hand takes {count} plays.", reason.count)
    play, rank = reason.play and play_name(t, reason.play), reason.rank and rank_name(t, reason.rank)
    return t(_SENTENCES[reason.why], play=play, rank=rank, count=reason.count)


def explanation(t: Translator, reason: Reason | None, split: Sequence[Play]) -> str:
    """What comes with a hint."""
    plays = " | ".join(unbroken(play_label(t, play)) for play in split)
    return lines(small(f"💡 {reason_text(t, reason)}") if reason else "", small(f"🧩 {plays}"))
