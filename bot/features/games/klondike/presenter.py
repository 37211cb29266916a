"""Klondike's help, questions, shared win and command."""

from discord import app_commands
from discord.app_commands import Choice, Range, describe
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Translator
from bot.base.markup import lines
from bot.engine.transaction import new_seed
from bot.features.games.klondike.panel import more, move_name, open_board, panel, score_line, which_deal
from bot.features.games.klondike.pictures import board_picture, victory_picture
from bot.features.games.opening import open_table
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Button, Picture, Style, action, row
from bot.ui.presenter import Caution, GamePresenter, Parts, ScreenContext
from games import klondike
from games.game import LEAVE
from games.klondike import Options, View
from games.klondike.game import IDLE_DAYS

_MOVE_NAMES = {
    klondike.UNDO: N_("Undo"),
    klondike.RESTART: N_("Restart"),
    klondike.REWIND: N_("Go back to where I could win"),
    klondike.GIVE_UP: N_("Give up"),
    "hint": N_("Hint"),
    "check": N_("Can I still win?"),
}


def public(context: ScreenContext[View]) -> Parts:
    """A win, as it is shared. It shows none of the deal."""
    t, view = context.t, context.view
    solved = t("🎉 {name} solved it in **{moves}** moves!", name=context.bold(0), moves=view.moves)
    if view.race:
        challenge = Button(t("Play today's race"), action("daily"), Style.MAIN, "🏁")
    else:
        challenge = Button(t("Try this deal"), action("numbered", view.draw, view.number), Style.MAIN)
    solved += f" · {t('💡 assisted')}" if view.assisted else ""
    return victory_picture(t), solved, row(challenge), None if view.race else which_deal(context)


def _before_giving_up(context: ScreenContext[View]) -> Caution:
    t = context.t
    last_chance = t("You get no other attempt at today's race.") if context.view.race else ""
    return Caution(lines(t("Give up? The game counts as lost."), last_chance), t("Give up"))


def _before_restarting(context: ScreenContext[View]) -> Caution:
    t, view = context.t, context.view
    question = t(
        "Restart this deal? You lose your score of **{score}**, and Undo cannot bring it back. "
        "The moves that you have made ({moves}) still count.",
        score=view.score,
        moves=view.moves,
    )
    return Caution(question, t("Restart"))


def _variant(t: Translator, options: Options) -> str:
    if options.race:
        return t("Daily race")
    return t("draw {draw}", draw=options.draw)


def _rules(t: Translator) -> tuple[str, Picture]:
    game = klondike.GAME
    text = t(
        "Move every card **home** (top right), suit by suit from ace to king.\n"
        "- In the columns, a card goes on the next higher card of the other colour. "
        "Only a king fills an empty column.\n"
        "- **Tap a card's button** to move it. **Draw** turns up a new card."
    )
    return text, board_picture(t, game.view(game.start(Options(number=1), 1, ""), 0))


def _details(t: Translator) -> str:
    return t(
        "- A card's button sends it home if it can go, or else to a column. **Other moves** has the rest.\n"
        "- Go through the draw pile as often as you like. Once you have seen it all, "
        "**Other moves** offers its cards.\n"
        "- Every deal I choose can be won. After **Hint** or **Can I still win?**, a win is marked as assisted.\n"
        "- Only you see your board, and there is no clock. `/table` brings it back for up to {days} days.\n"
        "**`/daily`** is a race: one deal for the whole server, and one attempt each. The fewest moves wins.",
        days=IDLE_DAYS,
    )


def _move_name(t: Translator, view: View, move: str) -> str:
    if move in _MOVE_NAMES:
        return t(_MOVE_NAMES[move])
    parsed = klondike.Move.parse(move)
    is_picked = parsed.card is not None and parsed.source is klondike.Pile.STOCK
    return t("{move}, from the draw pile", move=move_name(t, parsed)) if is_picked else move_name(t, parsed)


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=klondike.GAME,
    title=N_("Solitaire"),
    emoji="🏰",
    command="solitaire",
    variant=_variant,
    pitch=lambda t, options: t("Sort the cards by suit, alone, on a board that only you see."),
    rules=_rules,
    further_rules={N_("More"): _details},
    move_name=_move_name,
    public=public,
    panel=panel,
    more=more,
    cautions={LEAVE: _before_giving_up, klondike.RESTART: _before_restarting},
    progress=score_line,
    open_board=open_board,
    needs_lobby=lambda options: False,
    start_action=action("solitaire", 1),
)
controls = Controls()


@app_commands.command(name="solitaire", description=N_("Classic solitaire, on a board that only you see"))
@describe(
    draw=N_("Cards turned over at a time (1 if left out)"),
    deal=N_("The number of a deal that a friend shared"),
)
@offer(draw=[Choice(name="1", value=1), Choice(name="3", value=3)])
@answered()
async def command(request: Request, draw: int = 1, deal: Range[int, 1, 999_999_999] | None = None) -> None:
    await (new_solitaire(request, draw) if deal is None else numbered_solitaire(request, draw, deal))


@controls.handle("solitaire")
async def new_solitaire(request: Request, draw: int) -> None:
    await numbered_solitaire(
        request, draw, await request.think_briefly(klondike.winnable_number, draw, new_seed())
    )


@controls.handle("numbered")
async def numbered_solitaire(request: Request, draw: int, number: int) -> None:
    await open_table(request, PRESENTER, draw=draw, number=number)
