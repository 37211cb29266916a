"""Who owes what, and the buttons that settle it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.base.i18n import N_, Translator
from bot.base.markup import bold, clip, escape, escape_but_for_tags, lines, relative_time, small, without_tags
from bot.features.penalties.entries import PLACEHOLDER
from bot.features.penalties.settling import Company, Gambled, may_gamble
from bot.pictures.scene import Face, Scene
from bot.pictures.sprites import BACK, Size
from bot.ui.cards import card_name
from bot.ui.names import Names, name_of
from bot.ui.paging import Page, page_buttons
from bot.ui.parts import Button, Colour, Part, Picture, Row, Screen, Style, action, row, screen
from db.debts import UNSETTLED, Debt, Status
from games.shuffle import seed_hash

DEBTS_A_PAGE = 5
_LONGEST_FILLED_TEXT = 260
STATUS_NAMES = {Status.OWED: N_("owed"), Status.CLAIMED: N_("waiting to be confirmed")}


class Ledger(NamedTuple):
    """One page of debts. `member` and `contest` narrow it, unless they are 0 and empty."""

    member: int
    contest: str
    is_history: bool
    page: Page
    debts: Sequence[tuple[Debt, Company]]
    names: Names
    now: float
    swappable: Collection[str] = ()
    """The ids of the debts that have another penalty to be swapped for."""


def penalty_text(
    t: Translator, text: str, loser: str, winner: str | None, role_id: int | None, until: float
) -> str:
    people = {"loser": loser, "winner": winner or t("the winner")}
    named = PLACEHOLDER.sub(lambda found: without_tags(people[found[1].lower()]), text)
    filled = escape_but_for_tags(clip(named, _LONGEST_FILLED_TEXT))
    if role_id is None:
        return filled
    return t(
        "{text} (wears {role}, off {when})", text=filled, role=f"<@&{role_id}>", when=relative_time(until)
    )


def debt_line(t: Translator, debt: Debt, names: Names) -> str:
    loser = name_of(t, names, debt.user_id)
    text = penalty_text(t, debt.text, loser, names.get(debt.winner_id or 0), debt.role_id, debt.expires_at)
    return t("{label}: {value}", label=bold(loser), value=text)


def settle_buttons(
    t: Translator, contest: str, *, can_swap: bool = True, for_loser: bool = False
) -> Row | None:
    """For a finished game. Each finds the debt of whoever presses it. Only a winner can let someone off."""
    return row(
        Button(t("Done"), action("done", contest, ""), emoji="✅"),
        Button(t("Swap"), action("swap", contest, "")) if can_swap else None,
        Button(t("Decline"), action("decline", contest, "")),
        Button(t("Double or nothing"), action("double", contest, ""), emoji="🎲"),
        None if for_loser else Button(t("Let off"), action("mercy", contest), emoji="😇"),
    )


def opt_out_button(t: Translator, has_opted_out: bool) -> Button:
    label = t("Turn my penalties on") if has_opted_out else t("Turn my penalties off")
    return Button(label, action("opt out", int(not has_opted_out)))


def swapped_screen(t: Translator, debt: Debt, names: Names) -> Screen:
    return screen(lines(t("🔄 Swapped for another penalty:"), debt_line(t, debt, names)), colour=Colour.OWING)


def declined_screen(t: Translator, has_opted_out: bool) -> Screen:
    return screen(
        t("That is fine. You no longer owe it, and nothing is posted about it."),
        None if has_opted_out else row(opt_out_button(t, has_opted_out)),
    )


def ledger_screen(t: Translator, ledger: Ledger, viewer: int, has_opted_out: bool = False) -> Screen:
    title = t("Penalty history") if ledger.is_history else t("Penalties owed")
    whose = f" · {escape(name_of(t, ledger.names, ledger.member))}" if ledger.member in ledger.names else ""
    parts: list[Part | None] = [f"### 😈 {title}{whose}"]
    for debt, company in ledger.debts:
        status = debt.status_at(ledger.now)
        if status in UNSETTLED:
            note = t(
                "{status} · expires {when}",
                status=t(STATUS_NAMES[status]),
                when=relative_time(debt.expires_at),
            )
            parts += [
                lines(debt_line(t, debt, ledger.names), small(note)),
                _options(t, ledger, debt, company, viewer),
            ]
        else:
            # The history is open to everyone, so it never says how one ended: that would give a decline away.
            note = t("{status} · drawn {when}", status=t("settled"), when=relative_time(debt.drawn_at))
            parts.append(lines(debt_line(t, debt, ledger.names), small(note)))
    if not ledger.debts:
        empty = t("Nothing has been settled yet.") if ledger.is_history else t("Nothing is owed.")
        parts.append(lines(empty, t("Play `/highlow` with a friend: whoever loses draws a penalty.")))

    def going_to(is_history: bool, page: int) -> str:
        return action("debts", ledger.member, ledger.contest, int(is_history), page)

    switch = Button(t("Owed") if ledger.is_history else t("History"), going_to(not ledger.is_history, 0))
    paging = page_buttons(ledger.page, lambda page: going_to(ledger.is_history, page))
    return screen(*parts, row(*paging, switch, opt_out_button(t, has_opted_out)), colour=Colour.OWING)


def _options(t: Translator, ledger: Ledger, debt: Debt, company: Company, viewer: int) -> Row | None:
    is_mine, is_claimed = debt.user_id == viewer, debt.status == Status.CLAIMED
    offers = (
        (is_mine and not is_claimed and not debt.role_id, t("Done"), "done", "✅"),
        (is_mine and debt.id in ledger.swappable, t("Swap"), "swap", None),
        (is_mine, t("Decline"), "decline", None),
        (is_mine and may_gamble(debt), t("Double or nothing"), "double", "🎲"),
        (is_claimed and viewer in company.players, t("Confirm"), "confirm", "✅"),
        (viewer in company.winners, t("Let off"), "let off", "😇"),
    )
    place = ledger.member, ledger.contest, ledger.page.number
    return row(
        *(
            Button(label, action("settle", how, debt.id, *place), emoji=emoji)
            for is_open, label, how, emoji in offers
            if is_open
        )
    )


def claim_screen(t: Translator, debt: Debt, names: Names) -> Screen:
    if debt.status == Status.DONE:
        done = t("✅ Done. Nobody else from that game is left to confirm it.")
        return screen(lines(debt_line(t, debt, names), done), colour=Colour.PLAYING)
    return screen(
        lines(
            f"😈 {debt_line(t, debt, names)}",
            t("They say it is done. Can another player of that game confirm?"),
        ),
        row(
            Button(t("Confirm"), action("witness", debt.id, 1), Style.GO),
            Button(t("Not yet"), action("witness", debt.id, 0)),
        ),
        colour=Colour.OWING,
    )


def ruling_screen(t: Translator, debt: Debt, names: Names, by: str) -> Screen:
    rulings = {
        Status.DONE: t("✅ Done, and confirmed by {name}.", name=bold(by)),
        Status.LET_OFF: t("😇 {name} lets them off.", name=bold(by)),
        Status.OWED: t("🤨 {name} is not convinced. It is still owed.", name=bold(by)),
    }
    colour = Colour.OWING if debt.status == Status.OWED else Colour.PLAYING
    return screen(lines(debt_line(t, debt, names), rulings[Status(debt.status)]), colour=colour)


def _one_card(name: str, alt: str) -> Picture:
    return Picture(Scene(540, 278, (Face(name, 185, 20, Size.LARGE),)), alt)


def gamble_screen(t: Translator, debt: Debt, names: Names) -> Screen:
    return screen(
        f"### 🎲 {t('Double or nothing')}",
        _one_card(BACK, t("face down")),
        lines(
            debt_line(t, debt, names),
            t(
                "Guess the next card's colour. Right, and you owe nothing. Wrong, and you get a second penalty."
            ),
        ),
        row(
            Button(f"{t('Red')} 50%", action("flip", debt.id, 1), Style.MAIN, "🔴"),
            Button(f"{t('Black')} 50%", action("flip", debt.id, 0), Style.MAIN, "⚫"),
            _verify_button(t, debt),
        ),
        colour=Colour.OWING,
    )


def gambled_screen(t: Translator, gambled: Gambled, names: Names) -> Screen:
    debt, card, second = gambled
    facts = {"card": card_name(t, card), "name": bold(name_of(t, names, debt.user_id))}
    is_free = debt.status == Status.WON_BACK
    if is_free:
        news = t("## 🎉 {card}! {name} walks free.", **facts)
    else:
        owed = (f"😈 {debt_line(t, each, names)}" for each in (debt, second) if each)
        news = lines(t("💥 {card}! Wrong colour. Now {name} owes:", **facts), *owed)
    return screen(
        f"### 🎲 {t('Double or nothing')}",
        _one_card(card, card_name(t, card)),
        news,
        row(_verify_button(t, debt)),
        colour=Colour.WON if is_free else Colour.OWING,
    )


def _verify_button(t: Translator, debt: Debt) -> Button:
    return Button(t("Verify"), action("flip proof", debt.id))


def gamble_proof_screen(t: Translator, seed: str, salt: int | None) -> Screen:
    """The salt exists only once the colour is called, and until then the seed is secret."""
    return screen(
        f"### 🎲 {t('Double or nothing')}",
        t("Shuffle hash `{hash}`", hash=seed_hash(seed)),
        small(
            t("The hash is the shuffle's fingerprint. If it is the same after the game, no card was changed.")
        )
        if salt is None
        else t("Seed `{seed}` · salt `{salt}`", seed=seed, salt=salt),
    )
