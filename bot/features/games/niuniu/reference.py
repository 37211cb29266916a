"""What Niu-Niu shows under More: the odds in full, the sums, the tie-breaks and the multipliers."""

from collections.abc import Iterator
from itertools import pairwise

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.features.games.niuniu import hands
from bot.features.games.niuniu.hands import grade_name, graded, spelled
from bot.features.games.niuniu.panel import hand_to_beat, possible_endings, settlement_sum
from bot.features.games.niuniu.table import joined, ranked_by_points
from bot.ui.cards import card_name, card_names, rank_name, suit_symbol
from bot.ui.presenter import Parts, ScreenContext
from games import niuniu
from games.niuniu import Hand, Phase, Rules, View
from games.niuniu.odds import grade_shares
from games.niuniu.rule_sets import RULE_SETS


def more(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    is_over = view.phase is Phase.OVER
    seats = ranked_by_points(context) if is_over else range(len(view.revealed))
    shown = {seat: hand for seat in seats if (hand := view.revealed[seat])}
    rows = [
        lines(context.marked(seat), small(joined(spelled(t, hand), settlement_sum(context, seat))))
        for seat, hand in shown.items()
    ]
    has_sums = is_over and view.banker is not None
    return (
        _own_odds(context),
        hand_to_beat(context) if view.seat is not None and not view.revealed[view.seat] else "",
        lines(*rows),
        lines(
            small(t("Each settles with the banker: bid × bet × the winning hand.")) if has_sums else "",
            *_tie_breaks(context, shown),
        ),
        _ladder(t, view.options.rules),
    )


def _own_odds(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.seat is None:
        return ""
    four, has_turned = view.cards[:4], view.revealed[view.seat] is not None
    if not (context.shows_odds or has_turned):
        return card_names(t, four)
    shares = (
        niuniu.fifth_card(four, view.options.rules) if has_turned else grade_shares(possible_endings(view))
    )
    fifth = lines(card_names(t, four), hands.share_table(t, shares))
    if context.calculated is None:
        return fifth
    chances = hands.against_all(t, context.calculated, len(view.revealed) - 1)
    return lines(fifth, card_names(t, view.cards) if has_turned else "", chances)


def _tie_breaks(context: ScreenContext[View], shown: dict[int, Hand]) -> Iterator[str]:
    """What parted each two hands of one grade that are next to each other in strength."""
    t = context.t
    ranked = sorted(shown.items(), key=lambda item: item[1].strength, reverse=True)
    for (first, better), (second, worse) in pairwise(ranked):
        if better.grade is not worse.grade:
            continue
        facts = {
            "first": context.brief(first),
            "second": context.brief(second),
            "grade": grade_name(t, better.grade),
        }
        high, low = (hand.highest if better.tier == worse.tier else hand.alike[0] for hand in (better, worse))
        if high.rank == low.rank:
            yield small(
                t(
                    "{first} and {second}: both {grade} with a {rank}; {high} beats {low}.",
                    rank=rank_name(t, high.rank),
                    high=suit_symbol(high.suit),
                    low=suit_symbol(low.suit),
                    **facts,
                )
            )
        else:
            names = {"high": card_name(t, high), "low": card_name(t, low)}
            yield small(t("{first} and {second}: both {grade}; {high} beats {low}.", **names, **facts))


def _ladder(t: Translator, rules: Rules) -> str:
    """Every hand that pays more than once, lowest first."""
    paying = [grade for grade, multiplier in RULE_SETS[rules].multipliers.items() if multiplier > 1]
    return t("Multipliers: {hands}", hands=" · ".join(graded(t, grade, rules) for grade in paying))
