"""Klondike's private board. What changes size stays below the buttons, so that they keep their places."""

from discord import app_commands
from discord.app_commands import Choice, Range, describe
from discord.app_commands import choices as offer
from msgspec.structs import replace

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, relative_time, small, unbroken
from bot.engine.transaction import new_seed
from bot.features.games.opening import open_table
from bot.pictures.colours import GOLD, MIST
from bot.pictures.scene import Face, Item, Label, Scene, around, fan
from bot.pictures.sprites import BACK, SLOT, Size
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.cards import card_name, card_names
from bot.ui.parts import MENU_OPTIONS, Button, Menu, Option, Picture, Row, Style, action, row, rows
from bot.ui.presenter import Caution, GamePresenter, Parts, ScreenContext
from games import klondike
from games.cards import SUITS, Card
from games.game import LEAVE
from games.klondike import Move, Options, Pile, View, Winnability

_LEFT, _PITCH = 12, 97
_COLUMNS_TOP = 186
_HEIGHT = 600
_HIDDEN_STEP, _SHOWN_STEP, _TIGHT_STEP = 11, 40, 33
_ANSWERS = {
    Winnability.WINNABLE: N_("✅ Yes, this game can still be won."),
    Winnability.UNWINNABLE: N_("❌ No, it cannot be won from here."),
    Winnability.UNKNOWN: N_("🤷 I could not work that out in time."),
}


def board_picture(t: Translator, view: View) -> Picture:
    size, hinted = Size.SMALL, _hinted_move(view)
    items: list[Item] = [Face(BACK if view.stock_count else SLOT, _LEFT, 12), Face(SLOT, _LEFT + _PITCH, 12)]
    items += fan(view.waste, _LEFT + _PITCH, 12)
    items += (
        Face(top or SLOT + suit, _LEFT + _PITCH * n, 12)
        for n, suit, top in zip(range(3, 7), SUITS, view.foundations, strict=True)
    )
    height = _HEIGHT
    for number, column in enumerate(view.columns):
        x, y = _LEFT + _PITCH * number, _COLUMNS_TOP
        items.append(Label(str(number + 1), x + size.width // 2, y - 22, 28, MIST))
        if not column.cards:
            items.append(Face(SLOT, x, y))
        items += (Face(BACK, x, y + depth * _HIDDEN_STEP) for depth in range(column.hidden))
        y += column.hidden * _HIDDEN_STEP
        room = _HEIGHT - 12 - size.height - y
        step = max(_TIGHT_STEP, min(_SHOWN_STEP, room // max(len(column.cards) - 1, 1)))
        items += (Face(card, x, y + depth * step) for depth, card in enumerate(column.cards))
        height = max(height, y + (len(column.cards) - 1) * step + size.height + 12)
    marked = (hinted.card or BACK) if hinted and hinted.source is not Pile.STOCK else BACK if hinted else None
    if face := next((item for item in items if isinstance(item, Face) and item.name == marked), None):
        items.append(around(face.x, face.y, size.width, size.height, GOLD))
    return Picture(Scene(2 * _LEFT + 6 * _PITCH + size.width, height, tuple(items)), _in_words(t, view))


def _in_words(t: Translator, view: View) -> str:
    columns = (
        f"`{number}` {f'({column.hidden}) ' if column.hidden else ''}{card_names(t, column.cards) or '–'}"
        for number, column in enumerate(view.columns, 1)
    )
    piles = t(
        "Stock {stock} · waste {waste} · home {home}",
        stock=view.stock_count,
        waste=card_names(t, view.waste) or "–",
        home=card_names(t, view.foundations) or "–",
    )
    return f"{piles}\n{' '.join(unbroken(column) for column in columns)}"


def _hinted_move(view: View) -> Move | None:
    return Move.parse(view.hint.move) if view.hint and view.hint.move else None


def _move_name(t: Translator, move: Move) -> str:
    if move.card is None:
        return t("Draw")
    card = card_name(t, move.card)
    if move.target.column is None:
        return t("{card} → home", card=card)
    return t("{card} → column {column}", card=card, column=move.target)


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    tally = t("Score **{score}** · moves **{moves}**", score=view.score, moves=view.moves)
    tally += f" · {t('💡 assisted')}" if view.assisted else ""
    if not context.is_open:
        return _ending(context, tally)
    return (
        board_picture(t, view),
        *_card_buttons(context),
        *_menus(context),
        lines(tally, _advice(context), *map(small, _in_words(t, view).splitlines())),
        None if view.race else _help_buttons(context),
        row(
            _unless(not view.can_undo, context.move(t("Restart"), klondike.RESTART)),
            Button(t("Give up"), action("resign", context.table_id)),
        ),
        _which_deal(context),
    )


def _which_deal(context: ScreenContext[View]) -> str:
    """A race keeps its deal's number to itself."""
    t, view = context.t, context.view
    if not view.race:
        return small(t("Deal `{number}`", number=view.number))
    return (
        small(t("The race closes {when}.", when=relative_time(context.deadline))) if context.deadline else ""
    )


def _card_buttons(context: ScreenContext[View]) -> Parts:
    """The waste and each column always have one button. A column's further cards go in rows below."""
    t, view, hinted = context.t, context.view, context.view.hint and context.view.hint.move

    def tap(label: str, move: str, emoji: str | None = None, style: Style = Style.MAIN) -> Button:
        return context.move(label, move, Style.GO if move == hinted else style, emoji)

    def button(pile: Pile, card: Card | None, move: str | None) -> Button:
        label = card_name(t, card) if card else "–"
        return tap(label, move) if move else _unless(True, context.move(label, f"none {pile}"))

    tops = {Pile.WASTE: view.waste[-1] if view.waste else None}
    tops |= {
        Pile(str(n)): column.cards[-1] if column.cards else None for n, column in enumerate(view.columns, 1)
    }
    firsts, further = [], []
    for pile, top in tops.items():
        first, *others = [
            button(pile, each.card, each.move) for each in view.taps if each.source is pile
        ] or [button(pile, top, None)]
        firsts.append(first)
        further += others
    draw = tap(t("Draw"), str(klondike.DRAW), "🎴" if view.stock_count else "🔄", Style.PLAIN)
    undo = context.move(t("Undo"), klondike.UNDO, emoji="↩️")
    # Undo is never disabled: a quick tap after a move must count even before the board is redrawn.
    top_row = row(_unless(not view.stock_count + view.waste_count, draw), firsts[0], undo)
    return top_row, *rows(firsts[1:], 4), *rows(further)


def _menus(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    stock = tuple(
        Option(
            _move_name(t, Move.parse(each.move)),
            each.move,
            t.plural("counts {count} draw", "counts {count} draws", each.draws),
        )
        for each in view.stock_moves
    )
    others = [Option(_move_name(t, Move.parse(move)), move) for move in view.other_moves]
    return (
        Menu(context.menu_action("stock"), t("Play a card from the stock"), stock) if stock else None,
        *(
            Menu(context.menu_action(f"other{at}-"), t("Other moves"), tuple(others[at : at + MENU_OPTIONS]))
            for at in range(0, len(others), MENU_OPTIONS)
        ),
    )


def _help_buttons(context: ScreenContext[View]) -> Row | None:
    t, view = context.t, context.view
    hint = context.advice(t("Hint"), "hint", "💡")
    if view.hint and view.hint.move:
        # The space keeps this id apart from that of the card's own button.
        hint = context.move(t("Play the hint"), f"{view.hint.move} ", Style.GO, "💡")
    if view.can_rewind:
        return row(hint, context.move(t("Go back to where I could"), klondike.REWIND, Style.GO, "⏪"))
    return row(hint, context.advice(t("Can I still win?"), "check", "🔮"))


def _advice(context: ScreenContext[View]) -> str:
    t, view, hinted = context.t, context.view, _hinted_move(context.view)
    hint = ""
    if hinted and hinted.card and hinted.source is Pile.STOCK:
        hint = t("💡 Hint: from the stock, **{move}**", move=_move_name(t, hinted))
    elif view.hint:
        hint = (
            t("💡 Hint: **{move}**", move=_move_name(t, hinted)) if hinted else t("💡 I see no useful move.")
        )
    if hinted and view.hint and not view.hint.wins:
        hint = lines(hint, small(t("It gets further, but I see no way to win from here.")))
    stuck = t("🧱 You are stuck: no move gets any further. Undo, restart or give up.") if view.stuck else ""
    return lines(hint, view.answer and t(_ANSWERS[view.answer]), stuck)


def _ending(context: ScreenContext[View], tally: str) -> Parts:
    t, view = context.t, context.view
    if view.race:
        onward = Button(t("Standings"), action("daily"), Style.MAIN, "🏁")
    else:
        onward = Button(t("New deal"), action("solitaire", view.draw), Style.MAIN, "🔁")
    share = Button(t("Share"), action("share", context.table_id), Style.GO, "📣") if view.won else None
    return (
        victory_picture(t) if view.won else board_picture(t, view),
        lines(t("## 🎉 Solved!") if view.won else t("The game is over."), tally),
        row(share, onward),
        None if view.race else _which_deal(context),
    )


def victory_picture(t: Translator) -> Picture:
    """The four kings, bouncing off as they should."""
    items = [
        Face(Card(rank + suit), 16 + lane * 168 + step * 6, 150 - abs(step - 4) ** 2 * 2 - step)
        for lane, suit in enumerate(SUITS)
        for step, rank in enumerate("A23456789TJQK")
    ]
    return Picture(Scene(700, 290, tuple(items)), t("All four suits are home."))


def public(context: ScreenContext[View]) -> Parts:
    """A win, as it is shared. It shows none of the deal."""
    t, view = context.t, context.view
    solved = t("🎉 {name} solved it in **{moves}** moves!", name=context.bold(0), moves=view.moves)
    if view.race:
        challenge = Button(t("Play today's race"), action("daily"), Style.MAIN, "🏁")
    else:
        challenge = Button(t("Try this deal"), action("numbered", view.draw, view.number), Style.MAIN)
    solved += f" · {t('💡 assisted')}" if view.assisted else ""
    return victory_picture(t), solved, row(challenge), None if view.race else _which_deal(context)


def _before_giving_up(context: ScreenContext[View]) -> Caution:
    return Caution(context.t("Give up? The game counts as lost."), context.t("Give up"))


def _unless(disabled: bool, button: Button) -> Button:
    return replace(button, disabled=disabled)


def _variant(t: Translator, options: Options) -> str:
    if options.race:
        return t("Daily race")
    return t("draw {draw}", draw=options.draw)


def _rules(t: Translator) -> tuple[str, Picture]:
    game = klondike.GAME
    text = t(
        "Move every card **home**, suit by suit from the ace up. Only you see your board.\n"
        "- Columns build down in alternating colours. Only a king fills a gap.\n"
        "- **Tap a card's button** and it moves: home if it can, else to a column. The menus have every other move.\n"
        "- **Draw** turns over the stock, as often as you like. Once you have seen it, pick from it in a menu.\n"
        "- Every deal I choose can be won. **Hint** and **Can I still win?** mark a game as assisted.\n"
        "- There is no clock. `/table` brings a game back for up to {days} days.\n"
        "**`/daily`** is one deal for the whole server, one attempt each. The fewest moves wins.",
        days=game.idle_hours // 24,
    )
    return text, board_picture(t, game.view(game.start(Options(number=1), 1, ""), 0))


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=klondike.GAME,
    title=N_("Solitaire"),
    emoji="🏰",
    command="solitaire",
    variant=_variant,
    pitch=lambda t, options: t("Klondike on a private board, with one-tap moves."),
    rules=_rules,
    public=public,
    panel=panel,
    cautions={LEAVE: _before_giving_up},
    start_action=action("solitaire", 1),
)


controls = Controls()


@app_commands.command(name="solitaire", description=N_("Klondike solitaire on a private board"))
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
    await open_table(request, PRESENTER, at_once=True, draw=draw, number=number)
