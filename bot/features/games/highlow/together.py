"""High-low's table while everyone chooses at once."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.base.markup import capitalised, lines, percent, small
from bot.engine.table import Chooser
from bot.features.games.highlow.calls import CALL_NAMES, Shares, cards_picture, move_name
from bot.features.games.highlow.turns import departure
from bot.ui.cards import card_name
from bot.ui.parts import Button, Picture, Row, Style, row
from bot.ui.presenter import ScreenContext
from games.highlow import BANK, Call, Event, Reveal, Run, Status, View, price
from games.highlow.chances import calls_on
from games.highlow.together import CARDS_IN_A_RUN, RUNS, share


def picture(context: ScreenContext[View]) -> Picture:
    view = context.view
    drew = [(reveal.on, reveal.drawn) for reveal in _unseen(context) if reveal.drawn]
    shares: Shares | None = None
    if context.shows_odds and context.is_open:
        shares = {call: view.odds.if_decided(call) for call in view.odds.calls}
    return cards_picture(context.t, view.showing, drew[-1] if drew else None, shares=shares)


def prompt(context: ScreenContext[View], run: Run) -> str:
    t, view = context.t, context.view
    progress = t(
        "**Run {run} of {runs}** · card {card} of {cards}",
        run=run.number,
        runs=RUNS,
        card=run.cards_decided + 1,
        cards=CARDS_IN_A_RUN,
    )
    if view.seat is not None and view.seat not in run.pending:
        return lines(progress, _own_part(context, view.seat, run))
    still_in = view.still_in_the_run
    names = t("Everyone") if len(still_in) == len(view.players) else context.listed(still_in)
    if view.showing.is_joker:
        question = t("{name}: red or black?", name=names)
    else:
        question = t(
            "{name}: higher or lower than {card}?", name=names, card=f"**{card_name(t, view.showing)}**"
        )
    return lines(progress, _pot(context, run), f"👉 {question}{context.until}")


def _pot(context: ScreenContext[View], run: Run) -> str:
    t, view = context.t, context.view
    pot = t("Pot: **{pot}**.", pot=run.pot) if view.seat is None else t("Your pot: **{pot}**.", pot=run.pot)
    may_be_split = run.pot and view.splits_pot and len(view.still_in_the_run) > 1
    return f"{pot} {t('Those who bank together split it.')}" if may_be_split else pot


def _own_part(context: ScreenContext[View], seat: int, run: Run) -> str:
    """For a viewer who has nothing to choose."""
    t, view = context.t, context.view
    if view.choice:
        return lines(_pot(context, run), own_choice(context) + context.until)
    if view.players[seat].status is Status.PASSED:
        return t("💰 You have banked. The others play this run out.")
    return t("💥 You are out of this run.") if view.players[seat].status is Status.WRONG else ""


def own_choice(context: ScreenContext[View]) -> str:
    t, choice = context.t, context.view.choice
    return t("☑️ You chose **{choice}**.", choice=move_name(t, choice)) if choice else ""


def buttons(context: ScreenContext[View], run: Run) -> tuple[Row | None, ...]:
    """They are always there, so that none moves. A price is a rule, so it shows even where odds are hidden."""
    t, view = context.t, context.view
    may_choose = view.seat is None or view.seat in run.pending

    def offer(call: Call) -> Button:
        label = f"{t(CALL_NAMES[call])} +{price(view.odds, call)}"
        return replace(context.move(label, call, Style.MAIN), disabled=not may_choose)

    bank = context.move(t("Bank {pot}", pot=run.pot), BANK, Style.GO, "💰")
    bank = replace(bank, disabled=not (may_choose and run.pot))
    own_table = Button(t("My choice"), context.my_hand.action) if view.seat is None else None
    return row(*map(offer, view.odds.calls)), row(bank, own_table)


def news(context: ScreenContext[View]) -> str:
    if context.view.event is Event.LEFT:
        return departure(context)
    return lines(*(line for reveal in _unseen(context) for line in _told(context, reveal)))


def history(context: ScreenContext[View]) -> list[str]:
    """A line for each card so far: the card, the one that came, and what the right call paid."""
    t, told = context.t, []
    for reveal in context.view.reveals:
        drawn = f" → {card_name(t, reveal.drawn)}" if reveal.drawn else " 💰"
        paid = ""
        if reveal.right_call:
            paid = f" · {t(CALL_NAMES[reveal.right_call])} {percent(reveal.chance)} +{reveal.price}"
        told.append(f"`{reveal.run}` {card_name(t, reveal.on)}{drawn}{paid}")
    return told


def _unseen(context: ScreenContext[View]) -> Sequence[Reveal]:
    """The last reveal. If nobody chose for themselves in it, it may have followed at once, so also the one before."""
    reveals = context.view.reveals[-2:]
    if reveals and all(_chooser(context, reveals[-1], seat) for seat in _who_chose(reveals[-1])):
        return reveals
    return reveals[-1:]


def _told(context: ScreenContext[View], reveal: Reveal) -> Iterator[str]:
    t = context.t
    if reveal.drawn and not reveal.right_call:
        yield t("🔁 {card} does not count.", card=capitalised(card_name(t, reveal.drawn)))
    for call in sorted(calls_on(reveal.on), key=lambda call: call is not reveal.right_call):
        if seats := reveal.who_chose(call):
            yield _call_line(context, reveal, call, seats)
    if seats := reveal.who_chose(BANK):
        yield _banked_line(context, reveal.pot, seats)
    for chooser in (Chooser.CLOCK, Chooser.ABSENCE, Chooser.HOST):
        if seats := tuple(seat for seat in _who_chose(reveal) if _chooser(context, reveal, seat) is chooser):
            how = t("The pot was banked.") if reveal.pot else t("A random guess was made.")
            yield small(f"{context.why_moved_for(seats, chooser)} {how}")


def _call_line(context: ScreenContext[View], reveal: Reveal, call: Call, seats: Sequence[int]) -> str:
    t = context.t
    facts = {"call": t(CALL_NAMES[call]), "names": context.listed(seats)}
    if reveal.right_call is None:
        return small(t("{call}: {names}", **facts))
    if not context.shows_odds:
        facts["call"] += f" {percent(reveal.chance if call is reveal.right_call else 1 - reveal.chance)}"
    if call is not reveal.right_call:
        return t("💥 {call} was wrong: {names}", **facts)
    said = t("✅ {call} +{price}: {names}", price=reveal.price, **facts)
    decided = sum(each.run == reveal.run and each.right_call is not None for each in context.view.reveals)
    if decided < CARDS_IN_A_RUN:
        return said
    each = share(context.view, reveal.pot + reveal.price, len(seats))
    return lines(said, t("🏁 The run is over. Whoever was still in banks {points}.", points=each))


def _banked_line(context: ScreenContext[View], pot: int, seats: Sequence[int]) -> str:
    each, names = share(context.view, pot, len(seats)), context.listed(seats)
    if each == pot:
        return context.t("💰 Banked {pot}: {names}", pot=pot, names=names)
    return context.t("💰 Split {pot}, for {each} each: {names}", pot=pot, each=each, names=names)


def _who_chose(reveal: Reveal) -> list[int]:
    return [seat for seat, choice in enumerate(reveal.choices) if choice]


def _chooser(context: ScreenContext[View], reveal: Reveal, seat: int) -> Chooser | None:
    """None if the player chose."""
    return context.made_for[seat].get(reveal.decision)
