"""The preview of an import: what will change, what was left out, and a menu for each guess."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from bot.base.i18n import Translator
from bot.base.markup import clip, escape, fit, lines, small
from bot.features.penalties.entries import SEVERITY_NAMES, Entry, Severity
from bot.features.penalties.importing import NO_COLUMN, Reading
from bot.features.penalties.list_screens import SEVERITY_MARKS, entry_facts, entry_line
from bot.ui.parts import (
    MENU_OPTIONS,
    Button,
    Colour,
    Divider,
    Download,
    Link,
    Menu,
    Option,
    Screen,
    Style,
    action,
    row,
    screen,
)

_SECTION_ITEMS = 5
_SECTION_ROOM = 350
"""In characters. With every section full, the message is still within Discord's limit."""


def preview_screen(t: Translator, reading: Reading, known: Mapping[str, Entry], import_id: str) -> Screen:
    """A section shows its first few lines. If any is cut short, a file holds them all."""
    new = [entry for entry in reading.entries if not entry.id]
    changed = [entry for entry in reading.entries if entry.id]
    left_out = {heading: items for heading, items in _left_out(t, reading) if items}
    sections = {
        t("New: {count}", count=len(new)): [entry_line(t, entry, 60) for entry in new],
        t("Changed: {count}", count=len(changed)): [
            lines(entry_line(t, e, 60), small(t("Before: {text}", text=_before(t, known[e.likeness], e))))
            for e in changed
        ],
        **{
            heading: [small(escape(clip(item, 100))) for item in items] for heading, items in left_out.items()
        },
    }
    shown = {heading: _first_few(t, items) for heading, items in sections.items() if items}
    is_cut = any(text != lines(*sections[heading]) for heading, text in shown.items())
    entries = ([f"{e.text} ({entry_facts(t, e)})" for e in group] for group in (new, changed))
    whole = zip(sections, [*entries, *left_out.values()], strict=True)
    listing = "\n\n".join(lines(heading, *items) for heading, items in whole if items)
    return screen(
        lines(
            f"### 😈 {t('Import preview')}",
            t("Nothing changes until you press **Import**.")
            if reading.entries
            else t("There is nothing new to import."),
        ),
        *(lines(f"**{heading}**", text) for heading, text in shown.items()),
        Download("preview.txt", listing.encode("utf-8-sig")) if is_cut else None,
        Divider(),
        *_layout_questions(t, reading, import_id),
        *_severity_question(t, reading.severities, import_id),
        row(
            Button(t("Import"), action("import", import_id), Style.GO, disabled=not reading.entries),
            Button(t("Cancel"), action("dismiss")),
        ),
    )


def _first_few(t: Translator, items: list[str]) -> str:
    room = min(_SECTION_ROOM, sum(len(item) + 1 for item in items[:_SECTION_ITEMS]))
    return fit(items, room, lambda count: small(t("…and {count} more.", count=count)))


def _before(t: Translator, old: Entry, new: Entry) -> str:
    facts = entry_facts(t, old)
    return facts if old.text == new.text else f"{escape(clip(old.text, 60))} · {facts}"


def _left_out(t: Translator, reading: Reading) -> Iterator[tuple[str, list[str]]]:
    """The heading and the plain lines of each section."""
    faults, doubts = (
        [_row(t, number, t(why.reason, **why.details)) for number, why in sorted(notes, key=lambda n: n[0])]
        for notes in (reading.faults, reading.doubts)
    )
    unused = [
        *(t("Sheet: {text}", text=name) for name in reading.sheets if name != reading.sheet),
        *(_column(t, *column) for column in reading.unused_columns.items()),
        *reading.unused_keys,
    ]
    duplicates = [_row(t, *duplicate) for duplicate in reading.duplicates]
    yield t("Cells not understood, in rows that are kept: {count}", count=len(doubts)), doubts
    yield t("Bad rows, left out: {count}", count=len(faults)), faults
    yield t("Duplicates, left out: {count}", count=len(duplicates)), duplicates
    yield t("Other parts, left out: {count}", count=len(unused)), unused
    yield t("Read as titles or headers"), [_row(t, *heading) for heading in reading.headings.items()]


def _row(t: Translator, number: int, text: str) -> str:
    return t("Row {number}: {text}", number=number, text=text)


def _column(t: Translator, number: int, text: str) -> str:
    if number == NO_COLUMN:
        return t("Whole lines: {text}", text=text)
    return t("Column {number}: {text}", number=number, text=text)


def _options(labels: Mapping[str, str], chosen: Collection[str] = ()) -> tuple[Option, ...]:
    return tuple(
        Option(clip(" ".join(label.split()), 60), value, chosen=value in chosen)
        for value, label in islice(labels.items(), MENU_OPTIONS)
    )


def _layout_questions(t: Translator, reading: Reading, import_id: str) -> Iterator[str | Menu]:
    """A menu for each guess at the layout, with the guess chosen."""

    def used_as(use: str) -> list[str]:
        return [str(column) for column in reading.uses if reading.uses[column] == use]

    if len(reading.sheets) > 1:
        sheets = _options({name: name for name in reading.sheets}, [reading.sheet])
        yield f"❓ **{t('Which sheet?')}**"
        yield Menu(action("import sheet", import_id), t("Which sheet?"), sheets)
    columns = {str(number): _column(t, number, text) for number, text in reading.columns.items()}
    are_lines = NO_COLUMN in reading.uses
    if texts := _options(columns, used_as("text")):
        yield f"❓ **{t('Where is the text?')}**"
        control = action("import text", import_id, int(are_lines))
        yield Menu(control, t("Where is the text?"), texts, 1, len(texts))
    others = {n: label for n, label in columns.items() if n not in (str(NO_COLUMN), *used_as("text"))}
    if others and not are_lines:
        yield f"❓ **{t('Where is the severity?')}**"
        control = action("import severity column", import_id)
        yield Menu(control, t("In no column"), _options(others, used_as("severity")), 0)
    rows = {str(number): _row(t, number, text) for number, text in reading.possible_headings.items()}
    if headings := _options(rows, list(map(str, reading.headings))):
        yield f"❓ **{t('Which rows are headings, not penalties?')}**"
        yield Menu(action("import headings", import_id), t("No row is a heading"), headings, 0, len(headings))


def _severity_question(
    t: Translator, found: Mapping[str, Severity | None], import_id: str
) -> Iterator[str | Menu]:
    """Each value in the file under its severity, then a menu for each severity that takes values over."""

    def line(label: str, severity: Severity | None) -> str:
        values = [t("“{text}”", text=escape(clip(value, 20))) for value in found if found[value] is severity]
        shown = fit(values, 150, lambda count: t("…and {count} more.", count=count))
        return shown and label + " " + shown.replace("\n", " ")

    if not found:
        return
    yield lines(
        f"❓ **{t('How severe is each?')}**",
        *(line(f"{SEVERITY_MARKS[s]} **{t(name)}** ·", s) for s, name in SEVERITY_NAMES.items()),
        line(f"⚠️ **{t('not understood, so medium')}** ·", None),
    )
    unknown_first = sorted(found, key=lambda value: found[value] is not None)
    for severity, name in SEVERITY_NAMES.items():
        if options := _options({value: value for value in unknown_first if found[value] is not severity}):
            prompt = f"{SEVERITY_MARKS[severity]} {t('Change to {severity}…', severity=t(name))}"
            yield Menu(action("import severity", import_id, int(severity)), prompt, options, 1, len(options))


def imported_screen(
    t: Translator, count: int, changed: int, packs_are_on: bool, invite: str | None
) -> Screen:
    return screen(
        lines(
            t.plural("✅ {count} penalty is now in play.", "✅ {count} penalties are now in play.", count)
            if count or not changed
            else "",
            t.plural("✅ {count} penalty was changed.", "✅ {count} penalties were changed.", changed)
            if changed
            else "",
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
