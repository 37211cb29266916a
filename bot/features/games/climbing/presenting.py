"""Presenters for the games that are built on `games.climbing`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.base.i18n import N_, Translator
from bot.base.markup import small
from bot.features.games.climbing import panel, table
from bot.features.games.climbing.offers import Offer
from bot.features.games.climbing.pictures import examples_scene
from bot.features.games.climbing.plays import Play, play_name, spaced
from bot.features.games.climbing.reasons import explanation
from bot.features.games.climbing.situation import Situation, subject, usual_situation
from bot.ui.cards import card_names
from bot.ui.parts import Modal, Picture
from bot.ui.presenter import LEVEL_NAMES, Default, GamePresenter, Parts, ScreenContext
from games.cards import Card, parse_cards
from games.climbing import GIVE, PASS, Gift, State, View, reason, split
from games.climbing.notation import pick
from games.game import Game, Level

Options = TypeVar("Options")

LEVEL_DEFAULT = {"level": Default(Level.NORMAL, LEVEL_NAMES)}
LEVEL_DESCRIPTION = N_("How well the computers play")
_HIGH_CARDS = 8
"""Where suits count, the counter names so many of the highest unseen cards."""


def climbing_presenter(
    game: Game[Options, State, View], scoring: Callable[[ScreenContext[View]], str], **particulars: Any
) -> GamePresenter[Options, View]:
    """`scoring` says how a finished game's points came about. `particulars` are the presenter's own words."""

    def now(context: ScreenContext[View]) -> Situation:
        return replace(situation(context), footnote=scoring(context) if context.view.hands else "")

    usual: dict[str, Any] = {"variant": lambda t, options: "", "defaults": LEVEL_DEFAULT}
    return GamePresenter(
        game=game,
        command=game.name,
        move_name=move_name,
        public=lambda context: table.public(context, now(context)),
        panel=lambda context: panel.panel(context, now(context), _largest_hand(context.view)),
        more=lambda context: _more(context, now(context)),
        modal=_typing_modal,
        **usual | particulars,
    )


def examples(t: Translator, identify: Callable[[tuple[Card, ...]], Play], plays: Sequence[str]) -> Picture:
    """A row of plays with their names, for a game's help."""
    groups = [parse_cards(cards) for cards in plays]
    facts = "; ".join(card_names(t, cards) for cards in groups)
    return Picture(examples_scene([(play_name(t, identify(cards)), cards) for cards in groups]), facts, facts)


def situation(context: ScreenContext[View]) -> Situation:
    t, view = context.t, context.view
    now = usual_situation(context, view.plays, may_pass=view.may_pass)
    now = replace(
        now,
        hint=move_name(t, view, view.hint) if view.hint else "",
        explanation=explanation(t, reason(view, view.hint), split(view)) if view.hint else "",
        aside=now.aside or _duty(context),
        news=_gift_news(context),
        out=view.out,
    )
    return _giving(context, now, view.gift_due) if view.gift_due else now


def move_name(t: Translator, view: View, move: str) -> str:
    if move == "hint":
        return t("Hint")
    if move == PASS:
        return t("Pass|on a play")
    cards = pick(view.hand, move.removeprefix(GIVE))
    if move.startswith(GIVE):
        return t("Give {cards}", cards=_written(t, view, cards))
    return play_name(t, next(play for play in view.plays if play.packed == view.rules.pack(cards)))


def _written(t: Translator, view: View, cards: tuple[Card, ...]) -> str:
    return card_names(t, cards) if view.rules.suits_count else spaced(t, view.rules.write(cards))


def _duty(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.must_include:
        return t("The first play must include {card}.", card=card_names(t, [view.must_include]))
    if not view.plays or view.seat is None:
        return ""
    is_guarding = view.rules.guards_last_card and view.cards_left[(view.seat + 1) % len(view.cards_left)] == 1
    if is_guarding and any(play.size == 1 for play in view.plays):
        return t("A single must be your highest now.")
    return t("You can beat it, so you must.") if view.to_beat and not view.may_pass else ""


def _giving(context: ScreenContext[View], now: Situation, gift: Gift) -> Situation:
    """The buttons give away the lowest cards, or the lowest that break up no set."""
    t, view = context.t, context.view
    task = t("{name} to give {count} cards back", name=subject(context, gift.giver), count=gift.size)
    if view.seat != gift.giver:
        return replace(now, task=task)
    ranks = [card.rank for card in view.hand]
    loose_first = sorted(view.hand, key=lambda card: ranks.count(card.rank))
    moves = [
        GIVE + view.rules.write(view.rules.in_order(hand[: gift.size])) for hand in (view.hand, loose_first)
    ]
    offers = [Offer(move_name(t, view, move), move) for move in dict.fromkeys([view.hint, *moves]) if move]
    prompt = t("Or pick any {count} cards to give", count=gift.size)
    return replace(now, task=task, offers=offers, may_pick=True, pick_prompt=prompt)


def _gift_news(context: ScreenContext[View]) -> str:
    """What the viewer gave and got, until their first turn is over."""
    t, view = context.t, context.view
    if view.seat is None or view.last_turns[view.seat]:
        return ""
    return " ".join(
        t("You gave {cards}.", cards=card_names(t, gift.cards))
        if gift.giver == view.seat
        else t("You got {cards}.", cards=card_names(t, gift.cards))
        for gift in view.gifts
        if gift.cards
    )


def _largest_hand(view: View) -> int:
    """How many cards the viewer began with."""
    played = sum(len(turn.cards) for turn in view.history if turn.seat == view.seat)
    return len(view.hand) + played


def _more(context: ScreenContext[View], now: Situation) -> Parts:
    t, view = context.t, context.view
    highest = card_names(t, view.unseen_cards[: -_HIGH_CARDS - 1 : -1])
    undealt = len(view.unseen_cards) + len(view.hand) - sum(view.cards_left)
    return table.more(
        context,
        now,
        t("The highest of them: {cards}", cards=highest) if view.rules.suits_count else "",
        small(t("{count} of them were not dealt.", count=undealt)) if undealt else "",
    )


def _typing_modal(context: ScreenContext[View], modal_action: str) -> Modal:
    t, view = context.t, context.view
    example = "7D 7S" if view.rules.suits_count else "7 7"
    return panel.typing_modal(context, modal_action, _written(t, view, view.hand), example)
