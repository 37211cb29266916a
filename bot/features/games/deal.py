"""A deal's table and hand."""

import msgspec
from discord import app_commands
from discord.app_commands import describe, rename

from bot.base.i18n import N_, Translator
from bot.base.markup import lines
from bot.features.games.opening import open_table
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_names, spreads_scene
from bot.ui.parts import Picture, Style, row
from bot.ui.presenter import GamePresenter, Parts, ScreenContext
from games import deal
from games.cards import parse_cards
from games.deal import Options, View


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    spreads = [Spread(str(number), (hand,)) for number, hand in enumerate(view.hands, 1)]
    is_face_up = not context.is_open and context.moves == 0
    rows = []
    for seat, hand in enumerate(view.hands):
        holder = context.bold(seat) if seat < len(context.names) else t("Spare hand")
        label = f"`{seat + 1}`" if is_face_up else f"`{seat + 1}` {holder} ·"
        rows.append(f"{label} {card_names(t, hand) or t('face down')}")
    if view.kitty:
        spreads.append(Spread("+", (view.kitty,)))
        rows.append(f"`+` {t('Kitty')} · {card_names(t, view.kitty) or t('face down')}")
    table = Picture(spreads_scene(spreads), t("The hands on the table.")), lines(*rows)
    if not context.is_open:
        return table
    can_turn = bool(view.kitty) and not any(view.kitty)
    turn = context.move(t("Turn the kitty"), deal.TURN_KITTY) if can_turn else None
    return *table, row(context.my_hand, turn, context.move(t("Show all and close"), deal.CLOSE))


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    hand = Picture(spreads_scene([Spread("", (view.own,))]), card_names(t, view.own)), card_names(t, view.own)
    if any(view.hands[view.seat or 0]):
        return *hand, t("Everyone can see these.")
    return *hand, t("Only you can see these."), row(context.move(t("Show my hand"), deal.SHOW, Style.GO))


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
    return text, Picture(spreads_scene([Spread("", (example,))]), card_names(t, example))


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=deal.GAME,
    title=N_("Deal"),
    emoji="🃏",
    command="deal",
    variant=lambda t, options: f"{options.hands} × {options.cards}",
    pitch=_pitch,
    rules=_rules,
    public=public,
    panel=panel,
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
    await open_table(request, PRESENTER, at_once=face_up, **msgspec.to_builtins(options))
