"""High-low's table, help and command."""

from operator import attrgetter

from discord import app_commands
from discord.app_commands import Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, small
from bot.features.games.highlow import standings, together, turns
from bot.features.games.highlow.calls import cards_picture, move_name, odds_parts, odds_text
from bot.features.games.highlow.lesson import IN_TURNS, TOGETHER
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.as_round import AsRound
from bot.ui.cards import card_name, suit_symbol
from bot.ui.parts import Picture, screen
from bot.ui.presenter import Default, GamePresenter, Parts, ScreenContext
from games import highlow
from games.cards import Card
from games.highlow import Mode, Options, View
from games.highlow.chances import SUITS_LOW_TO_HIGH

MODE_NAMES = {Mode.ROUND: N_("round"), Mode.SUDDEN_DEATH: N_("sudden death"), Mode.TOGETHER: N_("together")}


def public(context: ScreenContext[View]) -> Parts:
    """What changes in length stands above the picture, so that the buttons stay where the thumb is."""
    view, table = context.view, standings.at_a_glance(context)
    if view.run:
        words = lines(together.news(context), together.prompt(context, view.run))
        return words, together.picture(context), *together.buttons(context, view.run), table
    news = (together if view.mode is Mode.TOGETHER and not view.draws else turns).news(context)
    if view.turn is not None:
        return (
            lines(news, turns.prompt(context, view.turn)),
            turns.picture(context),
            turns.buttons(context, view.turn),
            table,
        )
    return news, (turns if view.draws else together).picture(context), table


def more(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    deck = lines(
        together.own_choice(context),
        t("{card} is showing.", card=card_name(t, view.showing)),
        t.plural("{count} card left.", "{count} cards left.", view.cards_left),
        odds_text(t, view.odds) if context.is_open and context.shows_odds else "",
        small(t("The chances in the picture leave out 7s, 8s and jokers."))
        if view.run and context.shows_odds
        else "",
    )
    return deck, lines(*together.history(context)), standings.in_full(context)


def _pitch(t: Translator, options: Options) -> str:
    if options.mode is Mode.TOGETHER:
        return t(
            "Everyone guesses the next card at once: right grows your pot, and wrong loses it. "
            "Bank the pot to score it, but those who bank together split it."
        )
    if options.mode is Mode.ROUND:
        return t(
            "Call the next card higher or lower. One turn each: the longest streak wins, a wrong call loses."
        )
    return t("Call the next card higher or lower. Turns go round until the first wrong call.")


def _rules(t: Translator) -> tuple[str, Picture]:
    on, drawn = Card.FIVE_OF_CLUBS, Card.JACK_OF_HEARTS
    text = t(
        "Guess if the next card is **higher** or **lower**. Aces are high, then suits: {suits}. "
        "After a 7, an 8 or a joker, guess again. On a joker, guess the colour.\n"
        "Example: {card} is higher than {on}.",
        suits=" > ".join(map(suit_symbol, reversed(SUITS_LOW_TO_HIGH))),
        on=card_name(t, on),
        card=card_name(t, drawn),
    )
    return text, cards_picture(t, drawn, (on, drawn))


def _in_turns(t: Translator) -> str:
    return t(
        "- **Round:** everyone has one turn. After each right guess, **Keep going**, or **Pass** to keep your"
        " streak. The longest streak wins. A wrong guess loses, and if nobody is wrong the shortest streak "
        "does.\n"
        "- **Sudden death:** take turns until someone guesses wrong, and loses."
    )


def _together(t: Translator) -> str:
    return t(
        "Everyone guesses at once, in secret.\n"
        "- A right guess adds points to your pot: the less likely, the more.\n"
        "- A wrong guess loses your pot.\n"
        "- **Bank** adds the pot to your score, but those who bank on the same card split it. After five "
        "cards, all who are left bank.\n"
        "Then everyone is back in. After three such runs, the highest score wins and the lowest loses."
    )


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=highlow.GAME,
    title=N_("High-low"),
    emoji="🎴",
    command="highlow",
    aliases=("hilo", "猜大小"),
    variant=lambda t, options: t(MODE_NAMES[options.mode]),
    pitch=_pitch,
    rules=_rules,
    lessons=[IN_TURNS, TOGETHER],
    further_rules={N_("In turns"): _in_turns, N_("Together"): _together},
    move_name=lambda t, view, move: move_name(t, move),
    public=public,
    more=more,
    defaults={"mode": Default(Mode.ROUND, MODE_NAMES)},
    as_round=AsRound(
        20,
        lambda seats: 45 if seats < 4 else 56,
        {"mode": Mode.TOGETHER, "breaks_ties": False},
        is_for_all=True,
    ),
    streak=N_("Right calls banked in one turn."),
)


@app_commands.command(name="highlow", description=N_("Guess whether the next card is higher or lower"))
@describe(mode=N_("One turn each, round and round until a wrong call, or everyone at once"))
@offer(mode=choices(MODE_NAMES))
@answered(public=True)
async def command(request: Request, mode: str | None = None) -> None:
    await open_table(request, PRESENTER, mode=mode)


@app_commands.command(name="highlow", description=N_("The odds of a call in high-low"))
@describe(card=N_("The card showing, like 5C or ♣5"), seen=N_("Cards already out of the deck"))
@answered(public=True)
async def odds(request: Request, card: Range[str, 1, 20], seen: Range[str, 1, 400] = "") -> None:
    found = highlow.odds_after(card, seen)
    survive = await request.think_briefly(attrgetter("survive"), found)
    await request.post(screen(f"### 🎴 {request.t('High-low')}", *odds_parts(request.t, found, survive)))
