"""A deal's table and hand."""

from bot.markup import lines
from bot.screens.cards import Spread, card_names, spreads_scene
from bot.screens.parts import Picture, Style, row
from bot.screens.sight import Look, Parts, Sight
from bot.words import N_, Words
from games import deal
from games.cards import parse_cards
from games.deal import Options, View


def public(sight: Sight[View]) -> Parts:
    t, view = sight.t, sight.view
    spreads = [Spread(str(number), (hand,)) for number, hand in enumerate(view.hands, 1)]
    is_face_up = not sight.is_open and sight.moves == 0
    rows = []
    for seat, hand in enumerate(view.hands):
        holder = sight.bold(seat) if seat < len(sight.names) else t("Spare hand")
        label = f"`{seat + 1}`" if is_face_up else f"`{seat + 1}` {holder} ·"
        rows.append(f"{label} {card_names(t, hand) or t('face down')}")
    if view.kitty:
        spreads.append(Spread("+", (view.kitty,)))
        rows.append(f"`+` {t('Kitty')} · {card_names(t, view.kitty) or t('face down')}")
    table = Picture(spreads_scene(spreads), t("The hands on the table.")), lines(*rows)
    if not sight.is_open:
        return table
    can_turn = bool(view.kitty) and not any(view.kitty)
    turn = sight.move(t("Turn the kitty"), deal.TURN_KITTY) if can_turn else None
    return *table, row(sight.my_hand, turn, sight.move(t("Show all and close"), deal.CLOSE))


def panel(sight: Sight[View]) -> Parts:
    t, view = sight.t, sight.view
    hand = Picture(spreads_scene([Spread("", (view.own,))]), card_names(t, view.own)), card_names(t, view.own)
    if any(view.hands[view.seat or 0]):
        return *hand, t("Everyone can see these.")
    return *hand, t("Only you can see these."), row(sight.move(t("Show my hand"), deal.SHOW, Style.GO))


def _pitch(t: Words, options: Options) -> str:
    return t("Everyone who joins gets a private hand, for a game of your own. Nobody wins or loses here.")


def _rules(t: Words) -> tuple[str, Picture]:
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


LOOK: Look[Options, View] = Look(
    title=N_("Deal"),
    emoji="🃏",
    command="deal",
    variant=lambda t, options: f"{options.hands} × {options.cards}",
    pitch=_pitch,
    rules=_rules,
    public=public,
    panel=panel,
)
