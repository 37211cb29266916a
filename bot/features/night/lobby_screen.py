"""A night before its first round: who is in, and the host's choices."""

from collections.abc import Sequence

from bot.base.i18n import Translator
from bot.base.markup import lines, relative_time, small
from bot.features.night import wording
from bot.features.night.course import IDLE_SECONDS, WAITING_SECONDS
from bot.features.night.night import CLOCKS, Forfeits, Night
from bot.features.night.planning import LENGTHS, TYPED, UNTIL_ENDED, WHOLE_LIST
from bot.features.night.wording import FORFEIT_NAMES, choice_menu
from bot.features.penalties.entries import LONGEST_TEXT
from bot.features.penalties.packs import PACKS
from bot.features.tables.lobby_screen import exemptions
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Button, Field, Menu, Modal, Row, Screen, Style, TextInput, action, row, screen

USUAL_ROUNDS = (3, 5, 10, 20)
_LONGEST_PASTE = 1000
"""A box that stopped at the real limit would cut a pasted forfeit short without a word."""


def lobby_screen(t: Translator, night: Night, players: Sequence[Player], anonymous: bool) -> Screen:
    names = {number: players[number].text(BRIEF) for number in night.ready}
    host = [t("{name} (host)", name=names.pop(night.host))] if night.has_host and night.host in names else []
    exempt = [players[number].text(BRIEF) for number in night.ready if night.players[number].is_exempt]
    defender = night.defender and not anonymous and Player(night.defender.name).text()
    closes_at = night.starts_at + WAITING_SECONDS if night.starts_at else night.active_at + IDLE_SECONDS
    return screen(
        f"### 🌙 {t('Game night')}",
        lines(
            t("👑 Defending champion: **{name}**", name=defender) if defender else "",
            wording.self_start(t, night),
            "" if night.has_host else wording.choices(t, night),
            wording.scoring(t, night),
            wording.stakes(t, night, anonymous=anonymous),
            exemptions(t, exempt) if night.forfeits is not Forfeits.NONE else "",
            t("⚠️ The forfeit has changed. Press **Join** again if you agree.")
            if night.stakes_changed
            else "",
        ),
        row(
            Button(t("Join"), action("night join", night.id), Style.MAIN),
            Button(t("Start"), action("night start", night.id), Style.GO) if night.has_host else None,
            Button(t("Leave"), action("night sit out", night.id)),
        ),
        lines(t("**Players: {count}**", count=len(night.ready)), t.join([*host, *names.values()])),
        *(choice_controls(t, night) if night.has_host else ()),
        row(
            Button(t("Rules"), action("help", "night")),
            wording.predict_button(t, night),
            Button(t("Verify"), action("night proof", night.id)),
            Button(t("Host"), action("night host", night.id)),
        ),
        small(t("Closes {when} unless started.", when=relative_time(closes_at))),
    )


def choice_controls(t: Translator, night: Night) -> list[Menu | Row]:
    plan = night.plan
    next_clock = CLOCKS[(CLOCKS.index(plan.clock) + 1) % len(CLOCKS)]
    switches = (
        Button(
            t("{seconds} s a move", seconds=plan.clock),
            action("night set", night.id, "clock", next_clock),
            emoji="⏳",
        ),
        Button(
            t("Odds shown") if plan.shows_odds else t("Odds hidden"),
            action("night set", night.id, "odds", int(not plan.shows_odds)),
            emoji="🎯",
        ),
    )
    return [wording.game_menu(t, night), _length_menu(t, night), *_forfeit_menus(t, night), Row(switches)]


def _length_menu(t: Translator, night: Night) -> Menu:
    plan = night.plan
    counts = sorted({*USUAL_ROUNDS, plan.rounds or USUAL_ROUNDS[0]})
    values = {value: t("about {minutes} minutes", minutes=minutes) for value, minutes in LENGTHS.items()}
    values |= {str(count): t.plural("{count} round", "{count} rounds", count) for count in counts}
    values |= {UNTIL_ENDED: t("until the host ends it")}
    now = next((value for value, minutes in LENGTHS.items() if minutes == plan.minutes), None)
    return choice_menu(t, night, "rounds", t("Length"), values, str(plan.rounds or now or UNTIL_ENDED))


def _forfeit_menus(t: Translator, night: Night) -> list[Menu]:
    plan, offer = night.plan, night.offer
    if not offer.has_penalties:
        return []
    who = {forfeits.value: t(name) for forfeits, name in FORFEIT_NAMES.items()}
    menus = [choice_menu(t, night, "forfeits", t("Who owes"), who, plan.forfeits)]
    if plan.forfeits is not Forfeits.NONE:
        sources = {WHOLE_LIST: t("this server's list")} | {pack: t(PACKS[pack].name) for pack in offer.packs}
        sources |= {TYPED: t("type your own…")} if offer.allows_typing else {}
        # Typing is never shown as chosen, since a chosen option cannot be picked again to change the text.
        now = "" if plan.typed_forfeit is not None else plan.pack or WHOLE_LIST
        menus.append(choice_menu(t, night, "source", t("Forfeit"), sources, now))
    return menus


def forfeit_modal(t: Translator, night: Night, text: str) -> Modal:
    box = TextInput(
        "text", text, t("Sing a chorus chosen by {winner}", winner="{winner}"), _LONGEST_PASTE, True
    )
    note = t("Up to {limit} characters. Everyone sees it before they join.", limit=LONGEST_TEXT)
    return Modal(t("Your forfeit"), action("night forfeit", night.id), (Field(t("Forfeit"), box, note),))
