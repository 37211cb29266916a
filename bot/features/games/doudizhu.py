"""Dou Dizhu's table and hand."""

from discord import app_commands
from discord.app_commands import choices as offer
from discord.app_commands import describe

from bot.base.i18n import N_, Translator
from bot.base.markup import capitalised, lines, percent, signed, small, unbroken
from bot.engine.table import StandIn
from bot.features.games.doudizhu_pictures import cards_beside, hand_scene, table_scene
from bot.features.games.opening import open_table
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import answered
from bot.ui.cards import Spread, card_name, card_names, rank_name, spreads_scene
from bot.ui.choosers import chooser_note
from bot.ui.parts import Button, Field, Menu, Modal, Option, Picture, Style, TextInput, action, row
from bot.ui.presenter import LEVEL_NAMES, Default, GamePresenter, Parts, ScreenContext
from games import doudizhu
from games.cards import parse_cards
from games.doudizhu import Kind, Options, Phase, Play, Rules, Settlement, View
from games.doudizhu.rules import bid_move
from games.game import Level

RULES_NAMES = {Rules.CLASSIC: N_("classic"), Rules.HAPPY: N_("happy|Dou Dizhu rules")}
SUGGESTIONS = 4
_HAPPY_MOVES = {
    doudizhu.CALL: N_("Call landlord"),
    doudizhu.ROB: N_("Rob ×2"),
    doudizhu.DOUBLE: N_("Double ×2"),
}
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


# The table


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    facts = _cards_on_the_table(context)
    picture = Picture(
        table_scene(view, _seat_order(context)),
        facts.replace("\n", "; ") or t("Each seat's cards left and last play."),
        facts,
    )
    if view.settlement is not None:
        return picture, lines(_seats(context), _settlement(context, view.settlement))
    return (
        _waiting_for(context),
        picture,
        row(context.my_hand),
        lines(_seats(context), _stake(context)) + context.until,
    )


def _seat_order(context: ScreenContext[View]) -> list[int]:
    """In turn, or for a result from best to worst."""
    standings = context.standings
    return sorted(range(doudizhu.SEATS), key=lambda seat: -standings[seat].points if standings else 0)


def _cards_on_the_table(context: ScreenContext[View]) -> str:
    shown = [(seat, cards_beside(context.view, seat)) for seat in _seat_order(context)]
    return lines(*(f"{seat + 1}: {card_names(context.t, cards)}" for seat, cards in shown if cards))


def _seats(context: ScreenContext[View]) -> str:
    return lines(*(_seat_line(context, seat) for seat in _seat_order(context)))


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view, left = context.t, context.view, context.view.cards_left[seat]
    role = "" if view.landlord is None else "👑 " if seat == view.landlord else "🌾 "
    who = f"`{seat + 1}` {role}{t('**You**') if seat == view.seat else context.listed([seat])}"
    doubled = t("doubled") if view.doubles[seat] and (view.history or view.phase is Phase.OVER) else ""
    facts: tuple[str, ...]
    if context.standings:
        facts = who, doubled, f"**{signed(context.standings[seat].points)}**"
    else:
        held = "" if view.landlord is None else unbroken(t("{count} left", count=left)) + " ‼️" * (left <= 2)
        move = _last_move(context, seat)
        autoplay = unbroken(t("🤖 auto-play")) if context.stand_ins[seat] else ""
        facts = (
            who,
            held,
            doubled,
            move,
            move and chooser_note(t, context.choosers[seat]),
            autoplay,
        )
    return " · ".join(filter(None, facts))


def _last_move(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if view.phase is Phase.BIDDING:
        return _bid_made(t, view, view.bids[seat])
    if view.rules is Rules.HAPPY and not view.history:
        if view.doubles[seat] is None:
            return "⏳" if seat in view.pending else "✅"
        return t("doubled") if view.doubles[seat] else t("did not double")
    if (turn := view.last_turns[seat]) is None:
        return ""
    played = ("💣 " * turn.play.is_bomb + play_name(t, turn.play)) if turn.play else t("passed|on a play")
    played = unbroken(played)
    return f"{played} {t('💡 with a hint')}" if turn.hinted else played


def _bid_made(t: Translator, view: View, bid: int | None) -> str:
    if bid is None:
        return ""
    if view.rules is Rules.CLASSIC:
        return t("bid {bid}", bid=bid) if bid else t("passed|on a bid")
    return t("robbed") if bid > 1 else t("called") if bid else t("declined")


def _stake(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.kitty is not None:
        return small(t("Stake {stake} · kitty {kitty}", stake=view.stake, kitty=card_names(t, view.kitty)))
    if view.rules is Rules.HAPPY and view.stake:
        return small(t("Stake {stake}. Each rob doubles it.", stake=view.stake))
    return small(t("Everyone passed, so the cards were dealt again.")) if view.deal > 1 else ""


def _waiting_for(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        if view.seat is not None and view.seat not in view.pending:
            return t("⏳ Waiting for the others.")
        return "👉 " + t("Double your own stake? All three choose at once, in secret.")
    name = t("**You**") if view.turn == view.seat else context.bold(view.turn)
    if view.phase is Phase.BIDDING and view.rules is Rules.CLASSIC:
        task = t("{name} to bid for landlord", name=name)
    elif view.phase is Phase.BIDDING:
        task = (
            t("{name} may rob the landlord", name=name)
            if view.stake
            else t("{name} may call landlord", name=name)
        )
    elif view.to_beat is None:
        task = t("{name} to lead", name=name)
    else:
        task = t("{name} to beat **{play}**", name=name, play=play_name(t, view.to_beat))
    return f"👉 {task}{' ' + t('💡 with a hint') if view.hinted else ''}"


def _settlement(context: ScreenContext[View], paid: Settlement) -> str:
    t, robs = context.t, paid.bid.bit_length() - 1
    if context.view.rules is Rules.HAPPY:
        opening = t("call 1"), robs and t.plural("{count} rob", "{count} robs", robs) + f" ×{paid.bid}"
    else:
        opening = t("bid {bid}", bid=paid.bid), ""
    factors = (
        *opening,
        paid.bombs and t.plural("{count} bomb", "{count} bombs", paid.bombs) + f" ×{2**paid.bombs}",
        paid.rocket and t("rocket") + " ×2",
        paid.spring and t("spring") + " ×2",
        paid.anti_spring and t("anti-spring") + " ×2",
    )
    sum_up = {"items": " · ".join(factor for factor in factors if factor), "stake": paid.stake}
    if any(paid.doubles):
        text = t(
            "🧾 {items} = stake **{stake}**. Each peasant settles with the landlord, "
            "×2 for each of the two who doubled.",
            **sum_up,
        )
    else:
        text = t("🧾 {items} = stake **{stake}** for each peasant, twice that for the landlord.", **sum_up)
    return small(text)


# A player's own hand


def panel(context: ScreenContext[View]) -> Parts:
    t, view, seat = context.t, context.view, context.view.seat or 0
    if view.settlement is not None:
        return (lines(_seats(context), _settlement(context, view.settlement)),)
    stand_in, on_turn = context.stand_ins[seat], seat in view.pending
    if stand_in:
        autoplay = Button(t("Take over"), action("autoplay", context.table_id, 0), Style.GO, "✋")
    else:
        autoplay = Button(t("Auto-play"), action("autoplay", context.table_id, 1), emoji="🤖")
    was_away = stand_in not in (None, StandIn.CHOSEN)
    return (
        lines(_waiting_for(context), _hint(context)),
        Picture(hand_scene(view), card_names(t, view.hand), card_names(t, view.hand)),
        *(_choices(context) if on_turn else ()),
        lines(_seats(context), _stake(context), _chance(context) if on_turn else "") + context.until,
        t("🤖 Auto-play took your seat while you were away.") if was_away else None,
        row(autoplay, context.more),
    )


def _choices(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    hint = None if view.hint else context.advice(t("Hint"), "hint", "💡")

    def button(label: str, move: str) -> Button:
        style = Style.GO if move == view.hint else Style.PLAIN if move == doudizhu.PASS else Style.MAIN
        return context.move(label, move, style)

    def named(move: str) -> Button:
        return button(move_name(t, view, move), move)

    if view.phase is Phase.DOUBLING:
        return (row(named(doudizhu.PASS), named(doudizhu.DOUBLE)),)
    if view.phase is Phase.BIDDING:
        return (row(*(named(bid_move(bid, view.rules)) for bid in view.legal_bids), hint),)
    plays = list(dict.fromkeys([*_hinted(view), *doudizhu.suggest(view, SUGGESTIONS)]))[:SUGGESTIONS]
    if not plays:
        return row(named(doudizhu.PASS)), t("You have nothing that beats it, so you pass in a moment.")
    cards = tuple(Option(card_name(t, card), card) for card in view.hand)
    suggested = (button(capitalised(play_name(t, play)), str(play)) for play in plays)
    return (
        row(*suggested, named(doudizhu.PASS) if view.to_beat else None),
        Menu(context.menu_action("cards"), t("Or pick any cards to play"), cards, most=len(cards)),
        row(Button(t("Type"), action("type", context.table_id, context.decision), emoji="⌨️"), hint),
    )


def move_name(t: Translator, view: View, move: str) -> str:
    """Of any move but a play of cards."""
    if move in _HAPPY_MOVES:
        return t(_HAPPY_MOVES[move])
    if move != doudizhu.PASS:
        return t("Bid {bid}", bid=move.split()[-1])
    if view.phase is Phase.DOUBLING:
        return t("No double")
    if view.phase is not Phase.BIDDING:
        return t("Pass|on a play")
    return t("Pass|on a rob") if view.rules is Rules.HAPPY and view.stake else t("Pass|on a bid")


def _hinted(view: View) -> list[Play]:
    if view.hint in (None, doudizhu.PASS) or view.phase is Phase.BIDDING:
        return []
    return [play for play in doudizhu.legal_plays(view.hint or "") if str(play) == view.hint]


def _hint(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.hint is None:
        return ""
    plays = _hinted(view)
    move = capitalised(play_name(t, plays[0])) if plays else move_name(t, view, view.hint)
    return t("💡 Hint: **{move}**", move=move)


def _chance(context: ScreenContext[View]) -> str:
    """Where odds are hidden, it is told only between the viewer's moves."""
    view = context.view
    chance = doudizhu.estimate(view) if context.shows_odds or view.seat not in view.pending else None
    if chance is None:
        return ""
    return small(context.t("Chance to win: about {chance} (an estimate)", chance=percent(chance)))


def more(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    unseen = zip(doudizhu.RANKS[::-1], view.unseen[::-1], strict=True)
    counts = " ".join(f"`{rank_name(t, rank)}×{count}`" for rank, count in unseen if count)
    return (
        lines(
            t("Unseen: {counts}", counts=counts) if view.settlement is None else "",
            (view.hand and t("Your hand: {cards}", cards=card_names(t, view.hand))) or "",
            _chance(context),
        ),
        lines(_seats(context), _cards_on_the_table(context)),
        lines(small(t("👑 landlord against 🌾 peasants")), _stake(context)),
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
        "**Happy rules** replace the bidding. Someone **calls** landlord for a stake of 1. Each who has not "
        "declined may **rob** once, the caller last, and each rob doubles the stake. The last to call or rob is "
        "the landlord. Then all three choose at once whether to **double**: each peasant settles with the "
        "landlord alone, ×2 for their own double and ×2 for the landlord's.\n"
        "Examples: three with a single, a straight, a bomb and the rocket."
    )
    scene = spreads_scene([Spread("", (examples[0], examples[1])), Spread("", (examples[2], examples[3]))])
    facts = "; ".join(card_names(t, cards) for cards in examples)
    return text, Picture(scene, facts, facts)


def _pitch(t: Translator, options: Options) -> str:
    return lines(
        t("One landlord against two peasants. Computers take any empty seats at the start."),
        t("Call or rob to be the landlord, then double if you dare.") if options.rules is Rules.HAPPY else "",
    )


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=doudizhu.GAME,
    title=N_("Dou Dizhu"),
    emoji="👑",
    command="doudizhu",
    variant=lambda t, options: "" if options.rules is Rules.CLASSIC else t(RULES_NAMES[options.rules]),
    pitch=_pitch,
    rules=_rules,
    public=public,
    panel=panel,
    more=more,
    modal=_typing_modal,
    defaults={"level": Default(Level.HARD, LEVEL_NAMES), "rules": Default(Rules.CLASSIC, RULES_NAMES)},
)


@app_commands.command(
    name="doudizhu", description=N_("Dou Dizhu: a landlord against two peasants. Computers take empty seats")
)
@describe(
    level=N_("How well the computers play"),
    rules=N_("Happy has calling, robbing and doubling in place of bids"),
)
@offer(level=choices(LEVEL_NAMES), rules=choices(RULES_NAMES))
@answered(public=True)
async def command(request: Request, level: str | None = None, rules: str | None = None) -> None:
    await open_table(request, PRESENTER, level=level, rules=rules)
