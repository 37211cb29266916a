"""The admins' screens for the penalty list."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.base.i18n import Translator
from bot.base.markup import clip, emoji_as_names, escape, escape_but_for_tags, fit, lines, small
from bot.features.games.registry import game_title
from bot.features.penalties.entries import (
    GAMES_WITH_PENALTIES,
    LONGEST_TEXT,
    SEVERITY_NAMES,
    WEIGHTS,
    Entry,
    Severity,
)
from bot.features.penalties.importing import WHOLE_LINES, Reading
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
_SEVERITY_MARKS = {Severity.LIGHT: "🟢", Severity.MEDIUM: "🟡", Severity.HEAVY: "🔴"}


def nothing_to_draw(t: Translator) -> str:
    return t("⚠️ No penalty is in play, so losers go free. Add one, or switch on a pack.")


def entry_line(t: Translator, entry: Entry, longest: int = LONGEST_TEXT) -> str:
    text = escape_but_for_tags(clip(entry.text, longest))
    facts = (
        t(SEVERITY_NAMES[entry.severity]),
        entry.weight > 1 and t("weight {weight}", weight=entry.weight),
        entry.games and ", ".join(game_title(t, game) for game in entry.games),
        entry.role_id and t("{role} for {minutes} min", role=f"<@&{entry.role_id}>", minutes=entry.minutes),
        entry.pack and t(PACKS[entry.pack].name),
        not entry.enabled and t("Off"),
    )
    mark = _SEVERITY_MARKS[entry.severity] if entry.enabled else "⚪"
    return lines(f"{mark} {text}", small(" · ".join(fact for fact in facts if fact)))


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


def preview_screen(t: Translator, reading: Reading, import_id: str) -> Screen:
    def more(count: int) -> str:
        return small(t("…and {count} more.", count=count))

    def section(heading: str, items: Sequence[str], room: int) -> str:
        return lines(f"**{heading}**", fit(items, room, more)) if items else ""

    def noted(number: int, text: str) -> str:
        return small(t("Row {number}: {text}", number=number, text=text))

    count = len(reading.entries)
    return screen(
        lines(
            f"### 😈 {t('Import preview')}",
            t("Nothing changes until you press **Import**.")
            if count
            else t("There is nothing new to import."),
        ),
        section(
            t("New: {count}", count=count), [entry_line(t, entry, 100) for entry in reading.entries], 1300
        ),
        section(
            t("Duplicates, left out: {count}", count=len(reading.duplicates)),
            [noted(number, escape(clip(text, 60))) for number, text in reading.duplicates],
            500,
        ),
        section(
            t("Bad rows, left out: {count}", count=len(reading.faults)),
            [noted(number, t.explain(fault)) for number, fault in reading.faults],
            900,
        ),
        section(
            t("Read as titles or headers"),
            [noted(n, escape(clip(text, 60))) for n, text in reading.headings],
            300,
        ),
        *_questions(t, reading, import_id),
        row(
            Button(t("Import"), action("import", import_id), Style.GO, disabled=not count),
            Button(t("Cancel"), action("dismiss")),
        ),
    )


def _questions(t: Translator, reading: Reading, import_id: str) -> Iterator[str | Menu]:
    """A menu for each guess that the reading rests on, with the guess chosen."""

    def column_label(number: int, sample: str) -> str:
        if number == WHOLE_LINES:
            return t("Whole lines: {text}", text=sample)
        return t("Column {number}: {text}", number=number, text=sample)

    columns = {number: column_label(number, text) for number, text in reading.other_columns.items()}
    starts = {
        n: t("Row {number}: {text}", number=n, text=text) for n, text in reading.other_first_rows.items()
    }
    for question, control, labels, guess in (
        (t("Where is the text?"), action("import column", import_id), columns, reading.column),
        (
            t("Which row is the first penalty?"),
            action("import from", import_id, reading.column),
            starts,
            reading.first_row,
        ),
    ):
        if labels:
            options = (
                Option(clip(" ".join(labels[n].split()), 60), str(n), chosen=n == guess)
                for n in sorted(labels)
            )
            yield f"❓ **{question}**"
            yield Menu(control, question, tuple(options))


def imported_screen(t: Translator, count: int, packs_are_on: bool, invite: str | None) -> Screen:
    return screen(
        lines(
            t.plural("✅ {count} penalty is now in play.", "✅ {count} penalties are now in play.", count),
            t("A built-in pack is on too, so losers draw from both.") if packs_are_on else "",
            invite and t("⚠️ I lack Manage Roles. Until I have it, a text penalty is drawn instead."),
        ),
        row(
            Button(t("Use only ours"), action("only our penalties"), Style.MAIN) if packs_are_on else None,
            Button(t("Penalty list"), action("list", 0)),
            Link(t("Give me Manage Roles"), invite) if invite else None,
        ),
        colour=Colour.PLAYING,
    )
