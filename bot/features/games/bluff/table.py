"""What everyone sees of a game of Bluff."""

from bot.base.markup import lines, percent, small, unbroken
from bot.features.games.bluff.claims import claim_name
from bot.features.games.bluff.pictures import face_down, face_up
from bot.ui.cards import card_names
from bot.ui.names import BRIEF
from bot.ui.parts import Picture, row
from bot.ui.presenter import Parts, ScreenContext
from games.bluff import Bid, Showdown, View


def public(context: ScreenContext[View]) -> Parts:
    t, view = context.t, context.view
    if showdown := fresh_showdown(view):
        news, picture = showdown_text(context, showdown), showdown_picture(context, showdown)
    else:
        news = standing_claim(context)
        alt = t("{count} cards lie face down.", count=sum(view.counts))
        picture = Picture(face_down(context.players, view.counts, view.turn), alt, f"🎴 {alt}")
    if not context.is_open:
        return news, picture, seats(context)
    return lines(news, waiting_for(context)), picture, row(context.my_hand), seats(context)


def fresh_showdown(view: View) -> Showdown | None:
    """A call stays on show until the next claim is made."""
    return None if view.bids else view.last_showdown


def standing_claim(context: ScreenContext[View]) -> str:
    if not context.view.bids:
        return ""
    bid = context.view.bids[-1]
    is_their_own = bid.decision not in context.made_for[bid.seat]
    return ("🗣️ " if is_their_own else "") + bid_text(context, bid)


def bid_text(context: ScreenContext[View], bid: Bid) -> str:
    t = context.t
    claim = f"**{claim_name(t, bid.claim)}**"
    if why := context.why_moved_for([bid.seat], context.made_for[bid.seat].get(bid.decision)):
        return f"{why} {t('The likeliest claim was made for them: {claim}.', claim=claim)}"
    return t("{name} claims {claim}.", name=context.listed([bid.seat]), claim=claim)


def waiting_for(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.turn is None:
        return ""
    name = t("**You**") if view.turn == view.seat else context.listed([view.turn])
    if not view.bids:
        task = t("{name} to make the first claim", name=name)
    elif view.raises:
        task = t("{name} to claim higher or call bluff", name=name)
    else:
        task = t("{name} to call bluff", name=name)
    return f"👉 {task} · {t('{count} cards in play', count=sum(view.counts))}{context.until}"


def showdown_text(context: ScreenContext[View], showdown: Showdown) -> str:
    t, view, bid = context.t, context.view, showdown.bid
    facts = {
        "caller": context.listed([showdown.caller]),
        "name": context.listed([bid.seat]),
        "claim": f"**{claim_name(t, bid.claim)}**",
    }
    if why := context.why_moved_for(
        [showdown.caller], context.made_for[showdown.caller].get(showdown.decision)
    ):
        called = f"{why} {t('So I called bluff on {name}’s {claim} for them.', **facts)}"
    else:
        called = t("📣 {caller} calls bluff on {name}'s {claim}.", **facts)
    found = t("✅ It is there!") if showdown.was_true else t("🤥 It is not there!")
    wrong = context.listed([showdown.wrong_seat])
    if showdown.wrong_seat not in view.losers:
        cost = t("{name} takes a card.", name=wrong)
    else:
        is_at_cap = len(showdown.hands[showdown.wrong_seat]) == view.cap
        cost = t("{name} was wrong holding {cap} cards.", name=wrong, cap=view.cap) if is_at_cap else ""
    excuse = context.why_moved_for([bid.seat], context.made_for[bid.seat].get(bid.decision))
    return lines(
        called,
        f"{found} {cost}".strip(),
        excuse and small(f"{excuse} {t('The claim was made for them.')}"),
        "" if context.shows_odds else small(callers_chance(context, showdown)),
    )


def callers_chance(context: ScreenContext[View], showdown: Showdown) -> str:
    chance = percent(float(1 - showdown.chance_for(showdown.caller)))
    return context.t("By the caller's own cards, the call had a chance of {chance}.", chance=chance)


def showdown_picture(context: ScreenContext[View], showdown: Showdown) -> Picture:
    t, claim = context.t, showdown.bid.claim
    found = claim.found_in(showdown.cards)
    hands = {context.players[seat]: hand for seat, hand in enumerate(showdown.hands) if hand}
    counted = t("Cards that match the claim: {cards}", cards=card_names(t, sorted(found)) or "–")
    alt = "; ".join([*(f"{who.plain(BRIEF)}: {card_names(t, hand)}" for who, hand in hands.items()), counted])
    text = lines(
        *(f"{who.text(BRIEF, marked=True)} · {card_names(t, hand)}" for who, hand in hands.items()), counted
    )
    return Picture(face_up(context.players, showdown.hands, claim), alt, text)


def seats(context: ScreenContext[View]) -> str:
    """A line for each player: the cards that they hold and their latest claim, or at the end their points."""
    view = context.view
    everyone = range(len(view.counts))
    if context.standings:
        return lines(*map(context.result, context.best_first(everyone)))
    legend = context.t("Be wrong while holding {cap} cards, and you lose.", cap=view.cap)
    return lines(*(_seat_line(context, seat) for seat in everyone), small(legend))


def _seat_line(context: ScreenContext[View], seat: int) -> str:
    t, view = context.t, context.view
    if seat in view.losers:
        return f"{context.marked(seat)} · 🚪"
    held = t.plural("{count} card", "{count} cards", view.counts[seat]) + "‼️" * (
        view.counts[seat] == view.cap
    )
    claims = [unbroken(claim_name(t, bid.claim)) for bid in view.bids if bid.seat == seat]
    return " · ".join([context.marked(seat), held, *claims[-1:]])
