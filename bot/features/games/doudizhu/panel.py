"""A Dou Dizhu player's own hand, and the reference under More."""

from itertools import zip_longest

from bot.base.i18n import Translator
from bot.base.markup import capitalised, lines, percent, small
from bot.engine.table import StandIn
from bot.features.games.doudizhu.moves import move_name
from bot.features.games.doudizhu.pictures import hand_picture
from bot.features.games.doudizhu.table import (
    cards_on_the_table,
    seat_lines,
    settlement_line,
    stake_line,
    waiting_for,
)
from bot.ui.cards import card_name, card_names, rank_name
from bot.ui.parts import Button, Field, Menu, Modal, Option, Style, TextInput, action, row
from bot.ui.presenter import Parts, ScreenContext
from games import doudizhu
from games.doudizhu import Kind, Phase, Play, View
from games.doudizhu.ranks import ranks_of, spell
from games.doudizhu.rules import bid_move

SUGGESTIONS = 4


def panel(context: ScreenContext[View]) -> Parts:
    t, view, seat = context.t, context.view, context.view.seat or 0
    if view.settlement is not None:
        return (lines(seat_lines(context), settlement_line(context, view.settlement)),)
    stand_in, on_turn = context.stand_ins[seat], seat in view.pending
    if stand_in:
        autoplay = Button(t("Take over"), action("autoplay", context.table_id, 0), Style.GO, "✋")
    else:
        autoplay = Button(t("Auto-play"), action("autoplay", context.table_id, 1), emoji="🤖")
    was_away = stand_in not in (None, StandIn.CHOSEN)
    return (
        lines(waiting_for(context), _hint(context)),
        hand_picture(t, view),
        *(_choices(context) if on_turn else ()),
        lines(seat_lines(context), stake_line(context), _chance(context) if on_turn else "") + context.until,
        t("🤖 Auto-play took your seat while you were away.") if was_away else None,
        row(autoplay, context.more),
    )


def _choices(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    hint = None if view.hint else context.advice(t("Hint"), "hint", "💡")

    def named(move: str) -> Button:
        style = Style.GO if move == view.hint else Style.PLAIN if move == doudizhu.PASS else Style.MAIN
        return context.move(capitalised(move_name(t, view, move)), move, style)

    if view.phase is Phase.DOUBLING:
        return (row(named(doudizhu.PASS), named(doudizhu.DOUBLE)),)
    if view.phase is Phase.BIDDING:
        return (row(*(named(bid_move(bid, view.rules)) for bid in view.legal_bids), hint),)
    hinted = [view.hint] if view.hint and view.hint != doudizhu.PASS else []
    offered = doudizhu.suggest(view, SUGGESTIONS) if context.is_alone else _lowest_plays(view)
    plays = list(dict.fromkeys([*hinted, *map(str, offered)]))[:SUGGESTIONS]
    if not plays:
        return row(named(doudizhu.PASS)), t("You have nothing that beats it, so you pass in a moment.")
    cards = tuple(Option(card_name(t, card), card) for card in view.hand)
    return (
        row(*map(named, plays), named(doudizhu.PASS) if view.to_beat else None),
        Menu(context.menu_action("cards"), t("Or pick any cards to play"), cards, most=len(cards)),
        row(Button(t("Type"), action("type", context.table_id, context.decision), emoji="⌨️"), hint),
    )


def _lowest_plays(view: View) -> list[Play]:
    """Between people the buttons give no advice, so they go by a fixed order that takes no judgement.

    First comes the lowest play of each kind, from the fewest cards up, and then the next lowest of each.
    """
    by_kind: dict[Kind, dict[str, Play]] = {}
    for play in sorted(doudizhu.legal_plays(spell(ranks_of(view.hand)), view.to_beat), key=_size_and_rank):
        by_kind.setdefault(play.kind, {}).setdefault(play.body, play)
    rounds = zip_longest(*(plays.values() for plays in by_kind.values()))
    return sorted([play for each in rounds for play in each if play][:SUGGESTIONS], key=_size_and_rank)


def _size_and_rank(play: Play) -> tuple[int, list[int]]:
    return len(str(play)), [doudizhu.RANKS.index(rank) for rank in str(play)]


def _hint(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.hint is None:
        return ""
    return t("💡 Hint: **{move}**", move=capitalised(move_name(t, view, view.hint)))


def _chance(context: ScreenContext[View]) -> str:
    """Where odds are hidden, it is told only between the viewer's moves."""
    view = context.view
    chance = doudizhu.estimate(view) if context.shows_odds or view.seat not in view.pending else None
    if chance is None:
        return ""
    return small(context.t("Chance to win: about {chance} (an estimate)", chance=percent(chance)))


def more(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    unseen = zip(doudizhu.RANKS[::-1], view.unseen[::-1], strict=True)
    counts = " ".join(f"`{rank_name(t, rank)}×{count}`" for rank, count in unseen if count)
    return (
        lines(
            t("Unseen: {counts}", counts=counts) if view.settlement is None else "",
            (view.hand and t("Your hand: {cards}", cards=card_names(t, view.hand))) or "",
            _chance(context),
        ),
        lines(seat_lines(context), cards_on_the_table(context)),
        lines(small(t("👑 landlord against 🌾 peasants")), stake_line(context)),
    )


def typing_modal(t: Translator, view: View, modal_action: str) -> Modal:
    ranks = " ".join(rank_name(t, card.rank) for card in view.hand)
    box = TextInput("move", example=t("33344, 10JQKA or 王炸"), longest=80)
    return Modal(t("Type a play"), modal_action, (Field(t("Your play"), box, ranks),))
