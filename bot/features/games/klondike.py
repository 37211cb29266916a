"""Klondike's private board. What changes size stays below the buttons, so that they keep their places."""

import dataclasses
from collections.abc import Mapping, Sequence

from discord import app_commands
from discord.app_commands import Choice, Range, describe
from discord.app_commands import choices as offer
from msgspec.structs import replace

from bot.base.i18n import N_, Translator
from bot.base.markup import lines, relative_time, small
from bot.engine.table import Chooser
from bot.engine.transaction import new_seed
from bot.features.games.opening import open_table
from bot.pictures.colours import BLUE, GOLD, MIST, PAPER
from bot.pictures.scene import Face, Item, Label, Line, Scene, around, fan
from bot.pictures.sprites import BACK, SLOT, Size
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.cards import card_name, card_names
from bot.ui.parts import MENU_OPTIONS, Button, Menu, Option, Picture, Style, action, row, rows
from bot.ui.presenter import Caution, GamePresenter, Parts, ScreenContext
from games import klondike
from games.cards import SUITS, Card
from games.game import LEAVE
from games.klondike import Move, Options, Pile, Tap, View, Winnability

_LEFT, _PITCH = 12, 97
_COLUMNS_TOP = 186
_HEIGHT = 600
_KEYPAD_WIDTH = 3
"""A phone wraps a longer row of buttons, and would put them in other places."""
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
    height, movable = _HEIGHT, {tap.source.column for tap in view.taps}
    for number, column in enumerate(view.columns):
        x, y = _LEFT + _PITCH * number, _COLUMNS_TOP
        items.append(
            Label(str(number + 1), x + size.width // 2, y - 24, 40, PAPER if number in movable else MIST)
        )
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
    scene, text = Scene(2 * _LEFT + 6 * _PITCH + size.width, height, tuple(items)), _in_words(t, view)
    return Picture(scene, text.replace("`", ""), text)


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
    return lines(piles, *columns)


def _hinted_move(view: View) -> Move | None:
    return Move.parse(view.hint.move) if view.hint and view.hint.move else None


def move_name(t: Translator, move: Move) -> str:
    if move.card is None:
        return t("Draw")
    card = card_name(t, move.card)
    if move.target.column is None:
        return t("{card} → home", card=card)
    return t("{card} → column {column}", card=card, column=move.target)


def panel(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if not context.is_open:
        return _ending(context)
    by_pile, further = _taps_by_pile(view)
    return (
        board_picture(t, view),
        *_keypad(context, by_pile),
        row(*(_card_button(context, tap.source, tap.card, tap.move) for tap in further[:_KEYPAD_WIDTH])),
        _stock_menu(context),
        lines(_advice(context), _tally(context), small(t("Stock {count}", count=view.stock_count))),
        *_other_moves(context, [*(tap.move for tap in further[_KEYPAD_WIDTH:]), *view.other_moves]),
        row(
            None if view.race else _check_button(context),
            _unless(not view.can_undo, context.careful_move(t("Restart"), klondike.RESTART)),
            Button(t("Give up"), action("resign", context.table_id)),
        ),
        _which_deal(context) if view.race else None,
    )


def _open_board(context: ScreenContext[View], state: klondike.State) -> Parts:
    """Every card of the columns shows. A blue bar marks those that lay face down."""
    t, columns = context.t, state.position.columns
    opened = tuple(klondike.ColumnView(0, column.down + column.up) for column in columns)
    scene = board_picture(t, dataclasses.replace(context.view, columns=opened, hint=None)).scene
    down, items = {card for column in columns for card in column.down}, []
    for item in scene.items:
        items.append(item)
        if isinstance(item, Face) and item.name in down:
            x = item.x + Size.SMALL.width // 2
            items.append(Line(((x, item.y + 5), (x, item.y + _SHOWN_STEP)), BLUE, 14))
    face_down = [
        f"`{number}` {card_names(t, each.down)}" for number, each in enumerate(columns, 1) if each.down
    ]
    text = lines(_in_words(t, context.view), t("Face down: {cards}", cards=" · ".join(face_down) or "–"))
    return (
        Picture(replace(scene, items=tuple(items)), text.replace("`", ""), text),
        _tally(context),
        small(t("Cards with a blue bar lay face down.")) if down else None,
    )


def _more(context: ScreenContext[View]) -> Parts:
    """A race's spectators get no cards."""
    return _in_words(context.t, context.view) if context.view.columns else None, _which_deal(context)


def _tally(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    tally = t("Score **{score}** · moves **{moves}**", score=view.score, moves=view.moves)
    return f"{tally} · {t('💡 assisted')}" if view.assisted else tally


def _which_deal(context: ScreenContext[View]) -> str:
    """A race keeps its deal's number to itself."""
    t, view = context.t, context.view
    if not view.race:
        return small(t("Deal `{number}`", number=view.number))
    return (
        small(t("The race closes {when}.", when=relative_time(context.deadline))) if context.deadline else ""
    )


def _taps_by_pile(view: View) -> tuple[dict[Pile, Tap], list[Tap]]:
    """Each pile's first card that can move, and then any others."""
    firsts: dict[Pile, Tap] = {}
    further = [tap for tap in view.taps if firsts.setdefault(tap.source, tap) is not tap]
    return firsts, further


def _keypad(context: ScreenContext[View], by_pile: Mapping[Pile, Tap]) -> Parts:
    """The stock's row, and then the columns laid out as on a phone: 1 2 3, 4 5 6, 7. No key ever moves."""
    t, view = context.t, context.view

    def key(pile: Pile, cards: Sequence[Card]) -> Button:
        tap = by_pile.get(pile)
        top = cards[-1] if cards else None
        return _card_button(context, pile, tap.card if tap else top, tap.move if tap else None)

    is_hinted = view.hint is not None and view.hint.move == str(klondike.DRAW)
    draw = context.move(
        t("Draw"),
        str(klondike.DRAW),
        Style.GO if is_hinted else Style.PLAIN,
        "🎴" if view.stock_count else "🔄",
    )
    keys = [
        _unless(not view.stock_count + view.waste_count, draw),
        key(Pile.WASTE, view.waste),
        # Undo is never disabled: a quick tap after a move must count even before the board is redrawn.
        context.move(t("Undo"), klondike.UNDO),
        *(key(Pile(str(number)), column.cards) for number, column in enumerate(view.columns, 1)),
        *(() if view.race else (_hint_button(context),)),
        context.more,
    ]
    return tuple(rows(keys, _KEYPAD_WIDTH))


def _card_button(context: ScreenContext[View], pile: Pile, card: Card | None, move: str | None) -> Button:
    """A column's button wears the number that stands above that column in the picture."""
    label, hint = card_name(context.t, card) if card else "–", context.view.hint
    number = None if pile.column is None else f"{pile}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
    if move is None:
        return _unless(True, context.move(label, f"none {pile}", emoji=number))
    return context.move(label, move, Style.GO if hint and hint.move == move else Style.MAIN, number)


def _stock_menu(context: ScreenContext[View]) -> Menu | None:
    t = context.t
    options = tuple(
        Option(
            move_name(t, Move.parse(each.move)),
            each.move,
            t.plural("counts {count} draw", "counts {count} draws", each.draws),
        )
        for each in context.view.stock_moves
    )
    return Menu(context.menu_action("stock"), t("Play a card from the stock"), options) if options else None


def _other_moves(context: ScreenContext[View], moves: Sequence[str]) -> list[Menu]:
    t = context.t
    options = [Option(move_name(t, Move.parse(move)), move) for move in moves]
    return [
        Menu(context.menu_action(f"other{at}-"), t("Other moves"), tuple(options[at : at + MENU_OPTIONS]))
        for at in range(0, len(options), MENU_OPTIONS)
    ]


def _hint_button(context: ScreenContext[View]) -> Button:
    t, hint = context.t, context.view.hint
    if hint and hint.move:
        # The space keeps this id apart from that of the card's own button.
        return context.move(t("Play it"), f"{hint.move} ", Style.GO, "💡")
    return context.advice(t("Hint"), "hint", "💡")


def _check_button(context: ScreenContext[View]) -> Button:
    t = context.t
    if context.view.can_rewind:
        return context.move(t("Go back to where I could"), klondike.REWIND, Style.GO, "⏪")
    return context.advice(t("Can I still win?"), "check", "🔮")


def _advice(context: ScreenContext[View]) -> str:
    t, view, hinted = context.t, context.view, _hinted_move(context.view)
    hint = ""
    if hinted and hinted.card and hinted.source is Pile.STOCK:
        hint = t("💡 Hint: from the stock, **{move}**", move=move_name(t, hinted))
    elif view.hint:
        hint = (
            t("💡 Hint: **{move}**", move=move_name(t, hinted)) if hinted else t("💡 I see no useful move.")
        )
    if hinted and view.hint and not view.hint.wins:
        hint = lines(hint, small(t("It gets further, but I see no way to win from here.")))
    stuck = t("🧱 You are stuck: no move gets any further. Undo, restart or give up.") if view.stuck else ""
    return lines(hint, view.answer and t(_ANSWERS[view.answer]), stuck)


def _ending(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if view.race:
        onward = Button(t("Standings"), action("daily"), Style.MAIN, "🏁")
    else:
        onward = Button(t("New deal"), action("solitaire", view.draw), Style.MAIN, "🔁")
    share = Button(t("Share"), action("share", context.table_id), Style.GO, "📣") if view.won else None
    verdict = t("## 🎉 Solved!") if view.won else t("The game is over.")
    if view.race and Chooser.CLOCK in context.choosers:
        verdict = t("🏁 The race closed before you finished. Your score stands.")
    return (
        victory_picture(t) if view.won else board_picture(t, view),
        lines(verdict, _tally(context)),
        row(share, onward, context.more),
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
        "- **Tap a column's numbered button** and its card moves: home if it can, else to a column. "
        "The menus have every other move.\n"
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
    more=_more,
    cautions={LEAVE: _before_giving_up, klondike.RESTART: _before_restarting},
    progress=_tally,
    open_board=_open_board,
    needs_lobby=lambda options: False,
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
    await open_table(request, PRESENTER, draw=draw, number=number)
