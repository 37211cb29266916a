"""A night before its first round: who is in, and the host's choices."""

from bot.base.i18n import Translator
from bot.base.markup import escape, lines, relative_time, small
from bot.features.night import wording
from bot.features.night.night import CLOCKS, IDLE_SECONDS, Forfeits, Night
from bot.features.night.planning import TYPED, UNTIL_ENDED, WHOLE_LIST
from bot.features.night.wording import FORFEIT_NAMES, choice_menu
from bot.features.penalties.entries import LONGEST_TEXT
from bot.features.penalties.packs import PACKS
from bot.features.tables.lobby_screen import exemptions
from bot.ui.parts import Button, Field, Menu, Modal, Screen, Style, TextInput, action, row, screen

USUAL_ROUNDS = (3, 5, 10, 15, 20, 30, 50)
_LONGEST_PASTE = 1000
"""A box that stopped at the real limit would cut a pasted forfeit short without a word."""


def lobby_screen(t: Translator, night: Night, anonymous: bool) -> Screen:
    plan, names = night.plan, wording.player_names(t, night, anonymous=anonymous)
    players = [
        t("{name} (host)", name=escape(names[number])) if number == night.host else escape(names[number])
        for number in night.ready
    ]
    exempt = [wording.short(names[number]) for number in night.ready if night.players[number].is_exempt]
    next_clock = CLOCKS[(CLOCKS.index(plan.clock) + 1) % len(CLOCKS)]
    return screen(
        f"### 🌙 {t('Game night')}",
        lines(
            t(
                "One score for the whole evening: **+1** for a win, **−1** for a loss. Come and go as you like."
            ),
            wording.stakes(t, night, anonymous=anonymous),
            exemptions(t, exempt) if night.forfeits is not Forfeits.NONE else "",
            t("⚠️ The stakes have changed. Press **Join** again if you agree.")
            if night.stakes_changed
            else "",
        ),
        row(
            Button(t("Join"), action("night join", night.id), Style.MAIN),
            Button(t("Start"), action("night start", night.id), Style.GO),
            Button(t("Leave"), action("night sit out", night.id)),
        ),
        lines(t("**Players: {count}**", count=len(players)), t.join(players)),
        wording.game_menu(t, night),
        _rounds_menu(t, night),
        *_forfeit_menus(t, night),
        row(
            Button(
                t("{seconds} s", seconds=plan.clock),
                action("night set", night.id, "clock", next_clock),
                emoji="⏳",
            ),
            Button(
                t("Odds shown") if plan.shows_odds else t("Odds hidden"),
                action("night set", night.id, "odds", int(not plan.shows_odds)),
                emoji="🎯",
            ),
        ),
        row(
            Button(t("Rules"), action("help", "night")),
            Button(t("Verify"), action("night proof", night.id)),
            Button(t("Host"), action("night host", night.id)),
        ),
        small(t("Closes {when} unless started.", when=relative_time(night.active_at + IDLE_SECONDS))),
    )


def _rounds_menu(t: Translator, night: Night) -> Menu:
    rounds = night.plan.rounds
    counts = {str(count): str(count) for count in sorted({*USUAL_ROUNDS, rounds or USUAL_ROUNDS[0]})}
    values = counts | {UNTIL_ENDED: t("until the host ends it")}
    return choice_menu(t, night, "rounds", t("Rounds"), values, str(rounds or UNTIL_ENDED))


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
