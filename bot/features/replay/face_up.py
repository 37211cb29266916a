"""A game's own screen, with its controls taken off and its hidden cards turned over."""

from collections.abc import Sequence
from typing import Any

from bot.base.markup import lines, small
from bot.features.games.registry import PRESENTERS
from bot.features.replay.steps import Step
from bot.ui.cards import Spread, card_names, spreads_scene
from bot.ui.parts import Beside, Picture
from bot.ui.presenter import ScreenContext
from games.cards import Card
from games.registry import AnyGame

_UNDEALT_SHOWN = 24


def face_up(context: ScreenContext[Any], game: AnyGame, step: Step) -> tuple[Picture | None, str]:
    """The picture, and the text to go with it."""
    presenter, hidden = PRESENTERS[game.name], game.replay.hidden_cards(step.state)
    parts = presenter.open_board(context, step.state) if presenter.open_board else presenter.public(context)
    picture = next((part for part in parts if isinstance(part, Picture)), None)
    if hidden.hands:
        picture = _hands_picture(context, hidden.hands, step.last_move and step.last_move.seat)
    texts = (part.text if isinstance(part, Beside) else part for part in parts)
    return picture, lines(
        *(text for text in texts if isinstance(text, str)), _undealt(context, hidden.undealt)
    )


def _hands_picture(
    context: ScreenContext[Any], hands: Sequence[Sequence[Card]], marked: int | None
) -> Picture:
    spreads = [
        Spread(context.players[seat], (tuple(hand),), seat == marked) for seat, hand in enumerate(hands)
    ]
    named = [card_names(context.t, hand) or "–" for hand in hands]
    alt = lines(*(f"{context.players[seat].plain()}: {cards}" for seat, cards in enumerate(named)))
    text = lines(*(f"{context.marked(seat)} {cards}" for seat, cards in enumerate(named)))
    return Picture(spreads_scene(spreads, one_column_up_to=3), alt, text)


def _undealt(context: ScreenContext[Any], cards: Sequence[Card]) -> str:
    shown = card_names(context.t, cards[:_UNDEALT_SHOWN]) + " …" * (len(cards) > _UNDEALT_SHOWN)
    return small(context.t("Still to come: {cards}", cards=shown)) if cards else ""
