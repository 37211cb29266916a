"""Dou Dizhu's table and hand."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import capitalised, lines, percent, signed, small, unbroken
from bot.engine.table import StandIn
from bot.features.games.opening import open_table
from bot.pictures.colours import GOLD, PAPER
from bot.pictures.scene import MARGIN, Face, Item, Label, Line, Scene, around, centred_fan, fan, fan_width
from bot.pictures.sprites import BACK, SLOT, Size
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_name, card_names, rank_name, spreads_scene
from bot.ui.parts import Button, Field, Menu, Modal, Option, Picture, Style, TextInput, action, row, rows
from bot.ui.presenter import LEVEL_NAMES, Default, GamePresenter, Parts, ScreenContext
from games import doudizhu
from games.cards import parse_cards
from games.doudizhu import Kind, Options, Phase, Play, Settlement, View
from games.game import Level, Verdict

SUGGESTIONS = 4
_PLAY_NAMES = {
    Kind.SOLO: N_("single {rank}"),
    Kind.PAIR: N_("pair of {ranks}"),
    Kind.TRIO: N_("three {ranks}"),
    Kind.TRIO_WITH_SOLO: N_("three {ranks} + {kickers}"),
    Kind.TRIO_WITH_PAIR: N_("three {ranks} + {kickers}"),
    Kind.STRAIGHT: N_("straight {low}–{rank}"),
    Kind.PAIR_CHAIN: N_("pairs {low}–{rank}"),
    Kind.PLANE: N_("plane {low}–{rank}"),
    Kind.PLANE_WITH_SOLOS: N_("plane {low}–{rank} + {kickers}"),
    Kind.PLANE_WITH_PAIRS: N_("plane {low}–{rank} + {kickers}"),
    Kind.FOUR_WITH_SOLOS: N_("four {ranks} + {kickers}"),
    Kind.FOUR_WITH_PAIRS: N_("four {ranks} + {kickers}"),
    Kind.BOMB: N_("bomb of {ranks}"),
    Kind.ROCKET: N_("rocket"),
}
_PLURALS = {"J": N_("jacks"), "Q": N_("queens"), "K": N_("kings"), "A": N_("aces")}


def play_name(t: Translator, play: Play) -> str:
    if play.kind is Kind.SOLO and play.body in "BR":
        return rank_name(t, play.body)
    low, rank = rank_name(t, play.body[0]), rank_name(t, play.body[-1])
    ranks = t(_PLURALS[rank]) if rank in _PLURALS else t("{rank}s|several cards of a rank", rank=rank)
    kickers = " ".join(rank_name(t, kicker) for kicker in play.kickers)
    return t(_PLAY_NAMES[play.kind], low=low, rank=rank, ranks=ranks, kickers=kickers)


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    table = Picture(_table_scene(view), t("Each seat's cards left and last play.")), _seats(context)
    if view.settlement is not None:
        return *table, _settlement(t, view.settlement)
    return *table, lines(_stake(context), _waiting_for(context)), row(context.my_hand)


def _table_scene(view: View) -> Scene:
    """A row a seat: its hand face down with the count, then its last play, or at the end what it held."""
    shown = view.hands or [turn.cards if turn else () for turn in view.last_turns]
    if view.landlord is not None and view.kitty and not view.history:
        shown = [view.kitty if seat == view.landlord else () for seat in range(3)]
    elif view.hands:
        shown = [hand or view.history[-1].cards for hand in view.hands]
    items: list[Item] = []
    for seat, cards in enumerate(shown):
        y, on_turn = MARGIN + seat * (Size.SMALL.height + MARGIN), seat == view.turn
        items.append(Label(str(seat + 1), 28, y + 63, 30, GOLD if on_turn else PAPER))
        if seat == view.landlord:
            crown = ((14, 36), (12, 16), (21, 26), (28, 12), (35, 26), (44, 16), (42, 36), (14, 36))
            items.append(Line(tuple((x, y + down) for x, down in crown), GOLD, 4))
        items += [
            Face(BACK if view.cards_left[seat] else SLOT, 56, y),
            Label(str(view.cards_left[seat]), 186, y + 63, 44),
        ]
        if on_turn:
            items.append(around(56, y, Size.SMALL.width, Size.SMALL.height))
        items += fan(cards, 236, y, 48 if len(cards) <= 6 else 33)
    width = max(600, 236 + fan_width(max(map(len, shown))) + MARGIN)
    return Scene(width, MARGIN + 3 * (Size.SMALL.height + MARGIN), tuple(items))


def _seats(context: ScreenContext[View]) -> str:
    t, view, seats = context.t, context.view, []
    for seat, left in enumerate(view.cards_left):
        role = "" if view.landlord is None else "👑 " if seat == view.landlord else "🌾 "
        you = f" {t('(you)')}" if seat == view.seat else ""
        facts = (
            f"`{seat + 1}` {role}{context.bold(seat)}{you}",
            t("{count} left", count=left) + (" ‼️" if 0 < left <= 2 and context.is_open else ""),
            _last_move(context, seat),
            t("🤖 auto-play") if context.stand_ins[seat] and context.is_open else "",
        )
        seats.append(" · ".join(fact for fact in facts if fact))
    return lines(*seats)


def _last_move(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if view.settlement and view.hands:
        held = card_names(t, view.hands[seat])
        return f"**{signed(view.settlement.points[seat])}**" + (f"\n{small(held)}" if held else "")
    if view.phase is Phase.BIDDING:
        bid = view.bids[seat]
        return "" if bid is None else t("bid {bid}", bid=bid) if bid else t("passed|on a bid")
    if (turn := view.last_turns[seat]) is None:
        return ""
    played = ("💣 " * turn.play.is_bomb + play_name(t, turn.play)) if turn.play else t("passed|on a play")
    played = unbroken(played)
    return f"{played} {t('💡 with a hint')}" if turn.hinted else played


def _stake(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.kitty is None:
        return small(t("Everyone passed, so the cards were dealt again.")) if view.deal > 1 else ""
    return lines(
        small(t("👑 landlord against 🌾 peasants")),
        small(t("Stake {stake} · kitty {kitty}", stake=view.stake, kitty=card_names(t, view.kitty))),
    )


def _waiting_for(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        return ""
    name = t("**You**") if view.turn == view.seat else context.bold(view.turn)
    if view.phase is Phase.BIDDING:
        task = t("{name} to bid for landlord", name=name)
    elif view.to_beat is None:
        task = t("{name} to lead", name=name)
    else:
        task = t("{name} to beat **{play}**", name=name, play=play_name(t, view.to_beat))
    return f"👉 {task}{' ' + t('💡 with a hint') if view.hinted else ''}{context.until}"


def _settlement(t: Translator, paid: Settlement) -> str:
    doublings = (
        paid.bombs and t.plural("{count} bomb", "{count} bombs", paid.bombs) + f" ×{2**paid.bombs}",
        paid.rocket and t("rocket") + " ×2",
        paid.spring and t("spring") + " ×2",
        paid.anti_spring and t("anti-spring") + " ×2",
    )
    items = " · ".join([t("bid {bid}", bid=paid.bid), *(item for item in doublings if item)])
    return t(
        "🧾 {items} = stake **{stake}** for each peasant, twice that for the landlord.",
        items=items,
        stake=paid.stake,
    )


def panel(context: ScreenContext[View]) -> Parts:
    t, view, seat = context.t, context.view, context.view.seat or 0
    if view.settlement is not None:
        won = context.standings[seat].verdict is Verdict.WIN
        return (
            t("## 🏆 You win!") if won else t("The game is over."),
            _seats(context),
            _settlement(t, view.settlement),
        )
    stand_in = context.stand_ins[seat]
    if stand_in:
        autoplay = Button(t("Take over"), action("autoplay", context.table_id, 0), Style.GO, "✋")
    else:
        autoplay = Button(t("Auto-play"), action("autoplay", context.table_id, 1), emoji="🤖")
    away = (
        t("🤖 Auto-play took your seat while you were away.")
        if stand_in not in (None, StandIn.CHOSEN)
        else ""
    )
    return (
        _seats(context),
        Picture(_hand_scene(view), card_names(t, view.hand)),
        lines(small(card_names(t, view.hand)), away, _waiting_for(context), _hint(context)),
        *(_choices(context, autoplay) if view.turn == seat else [row(autoplay)]),
        lines(_stake(context), _counter(t, view)),
    )


def _hand_scene(view: View) -> Scene:
    """The hand, under the cards to beat."""
    standing = [turn.cards for turn in view.history[-2:] if turn.cards]
    width = max(600, fan_width(len(view.hand)) + 2 * MARGIN)
    y = MARGIN + (Size.SMALL.height + MARGIN) * bool(standing)
    items = (
        *centred_fan(standing[-1] if standing else (), width, MARGIN, 48),
        *centred_fan(view.hand, width, y),
    )
    return Scene(width, y + Size.SMALL.height + MARGIN, items)


def _choices(context: ScreenContext[View], autoplay: Button) -> Parts:
    t, view = context.t, context.view
    hint = None if view.hint else context.advice(t("Hint"), "hint", "💡")

    def offer(label: str, move: str, style: Style = Style.MAIN) -> Button:
        return context.move(label, move, Style.GO if move == view.hint else style)

    pass_button = offer(_pass_name(t, view), doudizhu.PASS, Style.PLAIN)
    if view.phase is Phase.BIDDING:
        bids = [
            offer(t("Bid {bid}", bid=bid), f"bid {bid}") if bid else pass_button for bid in view.legal_bids
        ]
        return row(*bids), row(hint, autoplay)
    plays = list(dict.fromkeys([*_hinted(view), *doudizhu.suggest(view, SUGGESTIONS)]))[:SUGGESTIONS]
    if not plays:
        return t("You have nothing that beats it."), row(pass_button, autoplay)
    cards = tuple(Option(card_name(t, card), card) for card in view.hand)
    return (
        *rows([offer(capitalised(play_name(t, play)), str(play)) for play in plays]),
        Menu(context.menu_action("cards"), t("Or pick any cards to play"), cards, most=len(cards)),
        row(
            pass_button if view.to_beat else None,
            Button(t("Type"), action("type", context.table_id, context.decision), emoji="⌨️"),
            hint,
            autoplay,
        ),
    )


def _pass_name(t: Translator, view: View) -> str:
    return t("Pass|on a bid") if view.phase is Phase.BIDDING else t("Pass|on a play")


def _hinted(view: View) -> list[Play]:
    if view.hint in (None, doudizhu.PASS) or view.phase is Phase.BIDDING:
        return []
    return [play for play in doudizhu.legal_plays(view.hint or "") if str(play) == view.hint]


def _hint(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.hint is None:
        return ""
    if plays := _hinted(view):
        move = capitalised(play_name(t, plays[0]))
    else:
        move = (
            _pass_name(t, view) if view.hint == doudizhu.PASS else t("Bid {bid}", bid=view.hint.split()[-1])
        )
    return t("💡 Hint: **{move}**", move=move)


def _counter(t: Translator, view: View) -> str:
    unseen = zip(doudizhu.RANKS[::-1], view.unseen[::-1], strict=True)
    counts = " ".join(f"`{rank_name(t, rank)}×{count}`" for rank, count in unseen if count)
    chance = doudizhu.estimate(view) if view.turn == view.seat else None
    return lines(
        small(t("Unseen: {counts}", counts=counts)),
        None
        if chance is None
        else small(t("Chance to win: about {chance} (an estimate)", chance=percent(chance))),
    )


def _typing_modal(t: Translator, view: View, modal_action: str) -> Modal:
    ranks = " ".join(rank_name(t, card.rank) for card in view.hand)
    box = TextInput("move", example=t("33344, 10JQKA or 王炸"), longest=80)
    return Modal(t("Type a play"), modal_action, (Field(t("Your play"), box, ranks),))


def _rules(t: Translator) -> tuple[str, Picture]:
    examples = [parse_cards(cards) for cards in ("9S 9H 9C 4D", "5H 6S 7D 8C 9D", "QS QH QC QD", "BJ RJ")]
    text = t(
        "Three players. The highest bidder is the **landlord**, takes three more cards, and plays against the two "
        "**peasants**. The first empty hand wins for its side.\n"
        "- Ranks run 3 4 … K A 2, small joker, big joker. Suits do not count.\n"
        "- Lead a single, a pair, three (alone, or with a single or a pair), a straight of five or more, three or "
        "more pairs in a row, a plane (threes in a row), or four with two.\n"
        "- Beat it with a higher play of the same kind, or pass. After two passes, lead anything.\n"
        "- A **bomb** (four alike) beats any other kind. The **rocket** (both jokers) beats everything.\n"
        "The stake is the bid, doubled for each bomb, the rocket and a spring (one side barely played).\n"
        "Examples: three with a single, a straight, a bomb and the rocket."
    )
    scene = spreads_scene([Spread("", (examples[0], examples[1])), Spread("", (examples[2], examples[3]))])
    return text, Picture(scene, "; ".join(card_names(t, cards) for cards in examples))


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=doudizhu.GAME,
    title=N_("Dou Dizhu"),
    emoji="👑",
    command="doudizhu",
    variant=lambda t, options: "",
    pitch=lambda t, options: t(
        "One landlord against two peasants. Computers take any empty seats at the start."
    ),
    rules=_rules,
    public=public,
    panel=panel,
    modal=_typing_modal,
    defaults={"level": Default(Level.HARD, LEVEL_NAMES)},
)


@app_commands.command(
    name="doudizhu", description=N_("Dou Dizhu: a landlord against two peasants. Computers take empty seats")
)
@describe(level=N_("How well the computers play"))
@offer(level=choices(LEVEL_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level)
