"""A deal's table and hand."""

from collections.abc import Callable

import msgspec
from discord import app_commands
from discord.app_commands import describe, rename
from msgspec.structs import replace

from bot.base.i18n import N_, Translator
from bot.base.markup import lines
from bot.features.games.opening import open_table
from bot.pictures.scene import MARGIN, Face, Scene, Tag
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_names, hand_scene, spreads_scene
from bot.ui.names import Player
from bot.ui.parts import Button, Picture, action, row
from bot.ui.presenter import Caution, GamePresenter, Parts, ScreenContext
from games import deal
from games.cards import parse_cards
from games.deal import Options, View

_MANY_HANDS = 4
_MOVE_NAMES = {
    deal.SHOW: N_("Show my hand"),
    deal.TURN_KITTY: N_("Turn the kitty"),
    deal.CLOSE: N_("Show all and close"),
}


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    text = _in_words(context, Player.text)
    picture = Picture(_table_scene(context), _in_words(context, Player.plain), text)
    if _is_dealt_face_up(context):
        return (picture,)
    unnamed = [player for player in context.players if player.needs_mark or _are_numbered(view)]
    key = lines(*(player.text(marked=True) for player in unnamed))
    if not context.is_open:
        return picture, key
    has_spare = len(context.players) < min(len(view.hands), deal.MOST_SEATS)
    can_turn = bool(view.kitty) and not any(view.kitty)
    return (
        picture,
        row(
            context.my_hand,
            Button(t("Take a spare hand"), action("join", context.table_id)) if has_spare else None,
        ),
        key,
        row(
            context.careful_move(t("Turn the kitty"), deal.TURN_KITTY) if can_turn else None,
            context.careful_move(t("Show all and close"), deal.CLOSE),
        ),
    )


def _holders(context: ScreenContext[View]) -> list[Player]:
    """One for each hand."""
    t, count = context.t, len(context.view.hands)
    if _is_dealt_face_up(context):
        return [Player(t("Hand {number}", number=number)) for number in range(1, count + 1)]
    return [*context.players, *[Player(t("Spare hand"))] * count][:count]


def _are_numbered(view: View) -> bool:
    """With a name above each of so many hands, the picture would be taller than a phone."""
    return len(view.hands) > deal.MOST_SEATS


def _table_scene(context: ScreenContext[View]) -> Scene:
    view = context.view
    hands = [
        Spread(str(number) if _are_numbered(view) else holder, (hand,))
        for number, (holder, hand) in enumerate(zip(_holders(context), view.hands, strict=True), 1)
    ]
    kitty = [Spread(Player(context.t("Kitty")), (view.kitty,))] if view.kitty else []
    if len(view.kitty) <= len(view.hands[0]) or len(hands) < _MANY_HANDS:
        return spreads_scene(hands + kitty)
    # Short hands lie in columns, which a long kitty among them would make too wide.
    above, below = spreads_scene(hands), spreads_scene(kitty)
    drop = above.height - MARGIN
    lowered = (replace(item, y=item.y + drop) for item in below.items if isinstance(item, Face | Tag))
    return Scene(max(above.width, below.width), drop + below.height, (*above.items, *lowered))


def _is_dealt_face_up(context: ScreenContext[View]) -> bool:
    """Then the hands are nobody's."""
    return not context.is_open and context.moves == 0


def _in_words(context: ScreenContext[View], written: Callable[[Player], str]) -> str:
    t, view = context.t, context.view
    hands = [*zip(_holders(context), view.hands, strict=True), (Player(t("Kitty")), view.kitty)]
    return lines(
        *(f"{written(who)} · {card_names(t, hand) or t('face down')}" for who, hand in hands if hand)
    )


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    cards = card_names(t, view.own)
    hand = Picture(hand_scene(view.own), cards, cards)
    if any(view.hands[view.seat or 0]):
        return hand, t("Everyone can see these.")
    return (
        hand,
        row(context.careful_move(t("Show my hand"), deal.SHOW), context.more),
        t("Only you can see these."),
    )


def _before_showing(context: ScreenContext[View]) -> Caution:
    return Caution(
        context.t("Show your hand to everyone? It cannot be hidden again."), context.t("Show my hand")
    )


def _before_closing(context: ScreenContext[View]) -> Caution:
    t = context.t
    return Caution(
        t("Close the deal? Everyone will see every hand, and it cannot be reopened."), t("Show all and close")
    )


def _before_turning(context: ScreenContext[View]) -> Caution:
    t = context.t
    return Caution(t("Turn the kitty face up for everyone? It cannot be hidden again."), t("Turn the kitty"))


def _pitch(t: Translator, options: Options) -> str:
    return t("Everyone who joins gets a private hand, for a game of your own. Nobody wins or loses here.")


def _rules(t: Translator) -> tuple[str, Picture]:
    usual, example = Options(), parse_cards("3S 5H 5D 9C JS QH AD 2C BJ RJ")
    text = t(
        "Cards for a game of your own. By default, {hands} sorted hands of {cards}; what is left is the kitty.\n"
        "- Choose any number of `players` and `cards`, with or without `jokers`.\n"
        "- **My hand** is private until you show it. The host can turn the kitty, and close the deal.\n"
        "- With `open`, everything is dealt face up at once.\n"
        "Hands are sorted from 3 up to A, 2 and the jokers, like this one.",
        hands=usual.hands,
        cards=usual.cards,
    )
    return text, Picture(
        spreads_scene([Spread("", (example,))]), card_names(t, example), card_names(t, example)
    )


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=deal.GAME,
    title=N_("Deal"),
    emoji="🃏",
    command="deal",
    variant=lambda t, options: f"{options.hands} × {options.cards}",
    pitch=_pitch,
    rules=_rules,
    move_name=lambda t, view, move: t(_MOVE_NAMES[move]),
    public=public,
    panel=panel,
    cautions={deal.SHOW: _before_showing, deal.TURN_KITTY: _before_turning, deal.CLOSE: _before_closing},
    needs_lobby=lambda options: not options.face_up,
)


@app_commands.command(name="deal", description=N_("Deal hands for a game of your own"))
@describe(
    players=N_("How many hands (3 if left out)"),
    cards=N_("Cards in each hand (17, or as many as go round)"),
    jokers=N_("Whether the two jokers are in (yes if left out)"),
    face_up=N_("Deal everything face up, at once"),
)
@rename(face_up="open")
@answered(public=True)
async def command(
    request: Request, players: int = 3, cards: int | None = None, jokers: bool = True, face_up: bool = False
) -> None:
    options = deal.plan(players, cards, jokers, face_up)
    await open_table(request, PRESENTER, **msgspec.to_builtins(options))
