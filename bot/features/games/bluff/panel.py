"""A Bluff player's private screens: their hand with its moves, every claim, and the reference behind More."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from bot.base.markup import capitalised, fit, lines, percent, small
from bot.features.games.bluff import table
from bot.features.games.bluff.claims import caveat, claim_name, hand_picture, likeliest_of_each_kind
from bot.ui.cards import card_names
from bot.ui.parts import MENU_OPTIONS, Menu, Option, Style, row
from bot.ui.presenter import Parts, ScreenContext
from games import bluff
from games.bluff import Claim, View

ALL_CLAIMS = "claims"
SUGGESTIONS = 3
_ROOM_FOR_CLAIMS = 1200


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if context.is_open and not context.follows_play and view.turn != view.seat:
        has_left = view.seat in view.losers
        return (
            (t("You have left this game."),)
            if has_left
            else (hand_picture(t, view.hand), context.see_table_above)
        )
    called: Parts = ()
    if showdown := table.fresh_showdown(view):
        called = table.showdown_text(context, showdown), table.showdown_picture(context, showdown)
    if not context.is_open or view.seat in view.losers:
        return *called, t("You have left this game.") if context.is_open else None, table.seats(context)
    hand = hand_picture(t, view.hand, view.claim)
    moves = _moves(context) if view.turn == view.seat else ()
    claim, task = table.standing_claim(context), table.waiting_for(context)
    if called:  # with two pictures, a phone has room for few words above the buttons
        return *called, lines(claim, t("Your new hand:")), hand, *moves, task, table.seats(context)
    return lines(claim, task), hand, *moves, table.seats(context)


def _moves(context: ScreenContext[View]) -> Parts:
    t, view, odds = context.t, context.view, context.view.chances()
    call = None
    if view.claim is not None:
        call = context.move(
            _offer(context, t("Call bluff"), 1 - odds[view.claim]), bluff.CALL, Style.DANGER, "📣"
        )
    raises = [
        context.move(_offer(context, claim_name(t, claim), odds[claim]), str(claim), Style.MAIN)
        for claim in bluff.suggest(view, SUGGESTIONS)
    ]
    legend = t("Each % is the chance that you would be right.")
    is_cut_short = len(view.raises) > MENU_OPTIONS
    return (
        row(call),
        row(*raises),
        _menu(context, view.raises[:MENU_OPTIONS], t("Another claim")) if view.raises else None,
        row(context.page(t("All claims"), ALL_CLAIMS) if is_cut_short else None, context.more),
        small(legend) if context.shows_odds else None,
    )


def all_claims(context: ScreenContext[View]) -> Parts:
    """Every raise, in as many menus as that takes."""
    t, view = context.t, context.view
    menus = [
        _menu(context, claims, f"{capitalised(claim_name(t, claims[0]))} … {claim_name(t, claims[-1])}")
        for claims in _in_menus(view.raises)
    ]
    words = lines(table.standing_claim(context), table.waiting_for(context), f"🃏 {card_names(t, view.hand)}")
    return words, *menus, caveat(t) if context.shows_odds else None


def _in_menus(claims: Sequence[Claim]) -> Iterator[Sequence[Claim]]:
    """Claims of one kind stay in one menu, unless they are too many for it."""
    menu: list[Claim] = []
    for _, group in groupby(claims, key=lambda claim: claim.kind):
        of_a_kind = list(group)
        if menu and len(menu) + len(of_a_kind) > MENU_OPTIONS >= len(of_a_kind):
            yield menu
            menu = []
        menu += of_a_kind
        while len(menu) > MENU_OPTIONS:
            yield menu[:MENU_OPTIONS]
            menu = menu[MENU_OPTIONS:]
    if menu:
        yield menu


def _menu(context: ScreenContext[View], claims: Sequence[Claim], prompt: str) -> Menu:
    odds = context.view.chances()
    options = (
        Option(_offer(context, claim_name(context.t, claim), odds[claim]), str(claim)) for claim in claims
    )
    return Menu(context.menu_action(f"{claims[0]}:"), prompt, tuple(options))


def _offer(context: ScreenContext[View], name: str, chance: Fraction) -> str:
    return capitalised(name) + (f" · {percent(float(chance))}" if context.shows_odds else "")


def more(context: ScreenContext[View]) -> Parts:
    """This deal's claims from the latest back, the viewer's chances, and the call that ended the deal before."""
    t, view = context.t, context.view
    claims = [table.bid_text(context, bid) for bid in reversed(view.bids)]
    parts: Parts = (
        t(
            "A deck of {deck}. Whoever is wrong while holding {cap} cards loses.",
            deck=view.deck,
            cap=view.cap,
        ),
        table.seats(context) if context.is_open else None,
        fit(claims, _ROOM_FOR_CLAIMS, lambda count: t("…and {count} before those.", count=count)),
    )
    if context.is_open and context.shows_odds and view.hand:
        parts = (*parts, lines(likeliest_of_each_kind(t, view.hand, sum(view.counts), view.deck), caveat(t)))
    if (showdown := view.last_showdown) is None:
        return parts
    called = lines(small(t("The last call")), table.showdown_text(context, showdown))
    chance = small(table.callers_chance(context, showdown)) if context.shows_odds else None
    return *parts, lines(called, chance), table.showdown_picture(context, showdown)
