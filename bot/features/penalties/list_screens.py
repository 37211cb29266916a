"""The admins' screens for the penalty list."""

from collections.abc import Collection, Mapping, Sequence

from bot.base.i18n import Translator
from bot.base.markup import clip, emoji_as_names, escape, escape_but_for_tags, lines, small
from bot.features.games.registry import game_title
from bot.features.penalties.entries import (
    GAMES_WITH_PENALTIES,
    LONGEST_TEXT,
    SEVERITY_NAMES,
    WEIGHTS,
    Entry,
    Severity,
)
from bot.features.penalties.packs import PACKS
from bot.ui.paging import Page, page_buttons
from bot.ui.parts import (
    Button,
    Colour,
    Field,
    Link,
    Menu,
    Modal,
    Option,
    Screen,
    Style,
    TextInput,
    action,
    row,
    screen,
)

Form = Mapping[str, Sequence[str]]
"""The answers in a submitted form, by the names of its fields."""

ENTRIES_A_PAGE = 8
SEVERITY_MARKS = {Severity.LIGHT: "🟢", Severity.MEDIUM: "🟡", Severity.HEAVY: "🔴"}


def nothing_to_draw(t: Translator) -> str:
    return t("⚠️ No penalty is in play, so losers go free. Add one, or switch on a pack.")


def entry_line(t: Translator, entry: Entry, longest: int = LONGEST_TEXT) -> str:
    mark = SEVERITY_MARKS[entry.severity] if entry.enabled else "⚪"
    return lines(f"{mark} {escape_but_for_tags(clip(entry.text, longest))}", small(entry_facts(t, entry)))


def entry_facts(t: Translator, entry: Entry) -> str:
    facts = (
        t(SEVERITY_NAMES[entry.severity]),
        entry.weight > 1 and t("weight {weight}", weight=entry.weight),
        entry.games and ", ".join(game_title(t, game) for game in entry.games),
        entry.role_id and t("{role} for {minutes} min", role=f"<@&{entry.role_id}>", minutes=entry.minutes),
        entry.pack and t(PACKS[entry.pack].name),
        not entry.enabled and t("Off"),
    )
    return " · ".join(fact for fact in facts if fact)


def list_screen(
    t: Translator, entries: Sequence[Entry], wanted_page: int, notice: str | None = None
) -> Screen:
    page = Page.nearest(wanted_page, len(entries), ENTRIES_A_PAGE)
    options = tuple(Option(emoji_as_names(entry.text), entry.id) for entry in page.of(entries))
    return screen(
        lines(f"### 😈 {t('Penalty list')}", notice),
        nothing_to_draw(t) if entries and not any(entry.enabled for entry in entries) else None,
        lines(*(entry_line(t, entry, 140) for entry in page.of(entries)))
        or t("The list is empty, so losers go free. Add a penalty, or switch on a pack."),
        Menu(action("entry", page.number), t("Pick one to change"), options) if options else None,
        row(*page_buttons(page, lambda number: action("list", number))),
        row(Button(t("Add"), action("edit", ""), Style.MAIN), Button(t("Built-in packs"), action("packs"))),
        small(t("Have a list already? `/admin penalty import` reads spreadsheets and plain text.")),
    )


def entry_screen(
    t: Translator, entry: Entry, page: int = 0, notice: str | None = None, invite: str | None = None
) -> Screen:
    """`invite` is the link that adds Manage Roles, where a role needs it."""
    is_own = entry.pack is None
    return screen(
        lines(notice, entry_line(t, entry)),
        invite and t("⚠️ I lack Manage Roles. Until I have it, a text penalty is drawn instead."),
        row(Link(t("Give me Manage Roles"), invite)) if invite else None,
        row(
            Button(t("Edit"), action("edit", entry.id), Style.MAIN) if is_own else None,
            Button(
                t("Switch off") if entry.enabled else t("Switch on"),
                action("enable", entry.id, int(not entry.enabled), page),
            ),
            Button(t("Remove"), action("remove", entry.id, page), Style.DANGER) if is_own else None,
            Button(t("Penalty list"), action("list", page)),
        ),
    )


def entry_modal(t: Translator, entry: Entry, typed: Form | None = None) -> Modal:
    """`typed` is what a refused form held. It is shown in place of the entry's own values."""
    shown: Form = {
        "text": [entry.text],
        "severity": [entry.severity.name],
        "weight": [str(entry.weight)],
        "games": entry.games,
        "minutes": [str(entry.minutes)],
        **(typed or {}),
    }
    [text], [weight], [minutes] = shown["text"], shown["weight"], shown["minutes"]
    severities = tuple(
        Option(t(name), s.name, chosen=s.name in shown["severity"]) for s, name in SEVERITY_NAMES.items()
    )
    games = tuple(
        Option(game_title(t, game), game, chosen=game in shown["games"]) for game in GAMES_WITH_PENALTIES
    )
    names = t("{loser} and {winner} become the players' names.", loser="{loser}", winner="{winner}")
    fields = [
        Field(t("Penalty"), TextInput("text", text, longest=LONGEST_TEXT, is_long=True), names),
        Field(t("Severity"), Menu("severity", t("Severity"), severities)),
        Field(
            t("Weight"),
            TextInput("weight", weight, longest=3),
            t("1 to {most}. Higher is drawn more often.", most=WEIGHTS[-1]),
        ),
        Field(t("Games"), Menu("games", t("all games"), games, 0, len(games))),
    ]
    if entry.role_id is not None:
        fields.append(Field(t("Minutes that the role is worn"), TextInput("minutes", minutes, longest=5)))
    return Modal(t("Penalty"), action("save", entry.id), tuple(fields))


def refused_form_screen(t: Translator, why: str, entry_id: str, form_id: str) -> Screen:
    return screen(
        lines(f"⚠️ {why}", small(t("Nothing was saved. What you typed is kept for an hour."))),
        row(
            Button(t("Correct it"), action("correct entry", entry_id, form_id), Style.MAIN),
            Button(t("Penalty list"), action("list", 0)),
        ),
        colour=Colour.OWING,
    )


def packs_screen(t: Translator, packs_on: Collection[str], has_entries: bool = True) -> Screen:
    samples = (
        lines(
            f"{'✅' if name in packs_on else '▫️'} **{t(pack.name)}** ({len(pack.entries)})",
            small(escape(t(pack.entries[0][1], loser=t("the loser"), winner=t("the winner")))),
        )
        for name, pack in PACKS.items()
    )
    options = tuple(Option(t(pack.name), name, chosen=name in packs_on) for name, pack in PACKS.items())
    return screen(
        f"### 😈 {t('Built-in packs')}",
        lines(*samples),
        Menu(action("use packs"), t("No pack is on"), options, 0, len(options)),
        None if has_entries else nothing_to_draw(t),
        small(t("Single entries can be switched off in the list.")),
        row(
            Button(t("Penalty list"), action("list", 0)),
            Button(t("Packs by channel"), action("packs by channel")),
        ),
    )
