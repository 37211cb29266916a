"""High-low's table."""

from collections.abc import Sequence
from fractions import Fraction

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, percent, small
from bot.features.games.opening import open_table
from bot.pictures.colours import GOLD, MIST, RED
from bot.pictures.scene import Face, Item, Line, Scene, around
from bot.pictures.sprites import BACK, Size
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import card_name, suit_symbol
from bot.ui.parts import Picture, Style, row
from bot.ui.presenter import Default, GamePresenter, Parts, ScreenContext
from games import highlow
from games.cards import FULL_DECK, Card
from games.highlow import Call, Draw, Event, Mode, Odds, Options, Status, View
from games.highlow.chances import SUITS_LOW_TO_HIGH

MODE_NAMES = {Mode.ROUND: N_("round"), Mode.SUDDEN_DEATH: N_("sudden death")}
CALL_NAMES = {
    Call.HIGHER: N_("Higher"),
    Call.LOWER: N_("Lower"),
    Call.RED: N_("Red"),
    Call.BLACK: N_("Black"),
}
_CALL_EMOJI = {Call.HIGHER: "⬆️", Call.LOWER: "⬇️", Call.RED: "🔴", Call.BLACK: "⚫"}
_MARKS = {Status.WAITING: "▫️", Status.PASSED: "✅", Status.WRONG: "💥", Status.LEFT: "🚪"}


def cards_picture(t: Translator, showing: Card, beaten: Card | None = None, colour: str = GOLD) -> Picture:
    """The card before, or the deck, and an arrow to the card now showing."""
    size = Size.LARGE
    items: tuple[Item, ...] = (
        Face(beaten or BACK, 50, 20, size),
        Line(((246, 139), (290, 139)), MIST, 7),
        Line(((274, 121), (293, 139), (274, 157)), MIST, 7),
        Face(showing, 320, 20, size),
        around(320, 20, size.width, size.height, colour),
    )
    alt = t("{card} is showing.", card=card_name(t, showing))
    return Picture(Scene(540, 278, items), f"{card_name(t, beaten)} → {alt}" if beaten else alt)


def _handover_picture(t: Translator, lost: Draw, showing: Card) -> Picture:
    """The call that ended one turn, small, beside the next player's starting card."""
    items: tuple[Item, ...] = (
        Face(lost.on, 50, 76),
        Face(lost.drawn, 160, 76),
        around(160, 76, Size.SMALL.width, Size.SMALL.height, RED),
        Face(showing, 320, 20, Size.LARGE),
        around(320, 20, Size.LARGE.width, Size.LARGE.height),
    )
    alt = f"{card_name(t, lost.on)} → {card_name(t, lost.drawn)}. {cards_picture(t, showing).alt}"
    return Picture(Scene(540, 278, items), alt)


def public(context: ScreenContext[View]) -> Parts:
    t, view, draw = context.t, context.view, context.view.last_draw
    is_last_drawn = draw is not None and draw.drawn is view.showing
    colour = RED if draw and is_last_drawn and draw.right is False else GOLD
    picture = cards_picture(t, view.showing, draw.on if draw and is_last_drawn else None, colour)
    if draw and not is_last_drawn and view.event is Event.DREW:
        picture = _handover_picture(t, draw, view.showing)
    if view.turn is None:
        return picture, _news(context), _streaks(context)

    name, card = context.bold(view.turn), f"**{card_name(t, view.showing)}**"
    if view.may_pass:
        best = max(map(view.odds.of, view.odds.calls))
        prompt = t(
            "{name}: go on from {card}, or bank {count}?",
            name=name,
            card=card,
            count=view.players[view.turn].streak,
        )
        aside = t("The better call would be right {chance} of the time.", chance=percent(float(best)))
        buttons = [
            context.move(t("Keep going"), highlow.KEEP_GOING, Style.GO, "🔥"),
            context.move(t("Pass"), highlow.PASS, emoji="💰"),
        ]
    else:
        if view.showing.is_joker:
            prompt, aside = t("{name}: red or black?", name=name), ""
        else:
            prompt = t("{name}: higher or lower than {card}?", name=name, card=card)
            aside = t(
                "{chance} are a 7, 8 or joker, and mean another call.", chance=percent(float(view.odds.again))
            )
        buttons = [
            context.move(
                f"{t(CALL_NAMES[call])} {_share(view.odds, call)}", call, Style.MAIN, _CALL_EMOJI[call]
            )
            for call in view.odds.calls
        ]
    left = t.plural("{count} card left.", "{count} cards left.", view.cards_left)
    return (
        picture,
        lines(_news(context), f"👉 {prompt}{context.until}"),
        row(*buttons),
        lines(_streaks(context), small(f"{left} {aside}")),
    )


def _share(odds: Odds, call: Call | None) -> str:
    """Not reduced, so that it reads as cards out of those left."""
    share: Fraction = odds.of(call)
    return f"{percent(float(share))} ({share * len(odds.deck)}/{len(odds.deck)})"


def _news(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    name, player = context.bold(view.actor), view.players[view.actor]
    if view.event is Event.DREW and view.last_draw:
        news = _verdict(t, view.last_draw, name, player.streak, bool(view.tied))
    elif view.event is Event.KEPT_GOING:
        news = t("🔥 {name} puts a streak of {count} on the line.", name=name, count=player.streak)
    elif view.event is Event.PASSED:
        news = t("💰 {name} passes with {count} in the bank.", name=name, count=player.points)
    elif view.event is Event.LEFT:
        news = t("🚪 {name} walks away, and loses.", name=name)
    else:
        news = t("🎲 The deck is shuffled, and {name} goes first.", name=name)
    is_tie_break = view.tied and view.turn is not None
    return lines(
        news,
        t("⚔️ Tied for the shortest streak: one call each, until someone is wrong.") if is_tie_break else "",
        t("🔀 The deck ran low and was shuffled back.") if view.reshuffled else "",
    )


def _verdict(t: Translator, draw: Draw, name: str, streak: int, tied: bool) -> str:
    facts = {
        "name": name,
        "call": t(CALL_NAMES[draw.call]).lower(),
        "on": card_name(t, draw.on),
        "card": card_name(t, draw.drawn),
        "chance": percent(draw.chance),
    }
    if draw.right is None:
        if draw.drawn.is_joker:
            return t("🃏 The {card} bursts in! Now it is all about colour.", **facts)
        return t("😮‍💨 {card} decides nothing. {name} calls again.", **facts)
    if not draw.right:
        if draw.chance >= 0.65:
            return t("💥 Robbed! {name} had {chance} for {call} on {on}, and up came {card}.", **facts)
        return t("💥 {name} called {call} on {on}, and up came {card}. Ouch.", **facts)
    if draw.chance <= 0.3:
        return t("🤯 {card}! {name} called {call} at just {chance}, and got away with it.", **facts)
    if streak >= 3 and not tied:
        return t("🔥 {card}! That is {count} in a row for {name}.", count=streak, **facts)
    return t("✅ {card}! {name} called {call}, and {call} it is.", **facts)


def _streaks(context: ScreenContext[View]) -> str:
    view, rows = context.view, []
    for seat in view.order:
        player = view.players[seat]
        tally = (f" · 💰 {player.points}" if player.points else "") + (
            f" · 🔥 {player.streak}" if player.streak else ""
        )
        tally += f" · {context.t('wrong call')}" if player.status is Status.WRONG else ""
        rows.append(f"{'▶️' if seat == view.turn else _MARKS[player.status]} {context.names[seat]}{tally}")
    return lines(*rows)


def odds_parts(t: Translator, odds: Odds, survive: Fraction) -> Sequence[Picture | str]:
    calls = [f"{_CALL_EMOJI[call]} {t(CALL_NAMES[call])}: **{_share(odds, call)}**" for call in odds.calls]
    again = "" if odds.showing.is_joker else t("🔁 Call again: **{chance}**", chance=_share(odds, None))
    best = t(
        "With the best call each time, it ends right **{chance}** of the time.",
        chance=percent(float(survive), 2),
    )
    return cards_picture(t, odds.showing), lines(*calls, again, best)


def _pitch(t: Translator, options: Options) -> str:
    if options.mode is Mode.ROUND:
        return t(
            "Call the next card higher or lower. One turn each: the longest streak wins, a wrong call loses."
        )
    return t("Call the next card higher or lower. Turns go round until the first wrong call.")


def _rules(t: Translator) -> tuple[str, Picture]:
    on, drawn = Card.FIVE_OF_CLUBS, Card.JACK_OF_HEARTS
    odds = highlow.odds(on, FULL_DECK)
    text = t(
        "Call whether the next card is **higher** or **lower**. Aces are high, and equal ranks go {suits}.\n"
        "- A **7 or 8** decides nothing: call again.\n"
        "- A **joker** decides nothing, and the next call is **red** or **black**.\n"
        "- Right? **Keep going**, or **Pass** to bank your streak. Wrong? You lose.\n"
        "**Round:** one turn each, and the longest streak wins. If nobody is wrong, the shortest loses.\n"
        "**Sudden death:** turns go round until the first wrong call.\n"
        "Example: on {on}, higher is right {higher} of the time. Here {card} came, so it was.",
        suits=" ".join(map(suit_symbol, reversed(SUITS_LOW_TO_HIGH))),
        on=card_name(t, on),
        higher=_share(odds, Call.HIGHER),
        card=card_name(t, drawn),
    )
    return text, cards_picture(t, drawn, on)


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=highlow.GAME,
    title=N_("High-low"),
    emoji="🎴",
    command="highlow",
    variant=lambda t, options: t(MODE_NAMES[options.mode]),
    pitch=_pitch,
    rules=_rules,
    public=public,
    defaults={"mode": Default(Mode.ROUND, MODE_NAMES)},
    streak=N_("Right calls banked in one turn."),
)


@app_commands.command(name="highlow", description=N_("Guess whether the next card is higher or lower"))
@describe(mode=N_("One turn each, or round and round until a wrong call"))
@offer(mode=choices(MODE_NAMES))
@answered(public=True)
async def command(request: Request, mode: str | None = None) -> None:
    await open_table(request, PRESENTER, mode=mode)
