"""What is kept one tap away from a table: More, and Verify."""

from contextlib import suppress
from typing import Any

from bot.base.export_cells import member_cells
from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.base.spreadsheets import write_csv
from bot.base.workers import Busy
from bot.engine import play, store
from bot.engine.table import AnyTable, Seat, Status
from bot.engine.transaction import Transaction
from bot.engine.transcripts import transcript_of
from bot.features.games.registry import PRESENTERS
from bot.features.leaderboards.fairness import note_seen
from bot.features.tables.clicks import act_from_prompt, read_subject, read_table
from bot.features.tables.context import screen_context
from bot.features.tables.frame import heading, rules_button, verify_button, watch_button
from bot.features.tables.notes import READS_TEXT
from bot.features.tables.results import every_result
from bot.features.tables.screens import calculation
from bot.features.tables.secrecy import require_public
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Download, Picture, Screen, action, as_text, row, screen
from bot.ui.presenter import Parts
from db.member_sets import TEXT_READERS
from games import transcript
from games.errors import Explained
from games.shuffle import seed_hash
from games.transcript import Transcript

controls = Controls()


def more_screen(table: AnyTable, seat: int | None, t: Translator, calculated: Any = None) -> Screen:
    """`seat` is None for a spectator."""
    presenter, context = PRESENTERS[table.game_name], screen_context(table, seat, t, calculated)
    body: Parts
    if table.status in (Status.LOBBY, Status.CLOSED):
        body = ()
    elif presenter.more is not None:
        body = presenter.more(context)
    else:
        shown = [] if table.game.private else [*presenter.public(screen_context(table, None, t))]
        shown += presenter.panel(context) if presenter.panel and seat is not None else ()
        body = list(dict.fromkeys(part.text for part in shown if isinstance(part, Picture)))
    reads_text, switch = seat is not None and READS_TEXT.of(table.seats[seat]), None
    if seat is not None and presenter.panel is not None:
        label = t("Show my cards as pictures") if reads_text else t("Show my cards as text")
        switch = Button(label, action("as text", table.id, int(not reads_text)))
    watch = watch_button(t, table) if seat is None and table.is_open and not table.is_private else None
    return screen(
        heading(t, table),
        *(as_text(body) if reads_text else body),
        every_result(context, table),
        row(rules_button(t, table), verify_button(t, table), switch, watch),
    )


@controls.handle("more")
async def show_more(request: Request, table_id: str) -> None:
    table = await read_table(request, table_id)
    seat, calculated = table.seat_of(request.person.id), None
    if seat is not None and table.state is not None and (work := calculation(table, seat, for_more=True)):
        with suppress(Busy):
            calculated = await request.think_briefly(*work)
    await request.tell(more_screen(table, seat, request.t, calculated))


@controls.handle("as text")
async def choose_text(request: Request, table_id: str, on: int) -> None:
    """It holds for this table, and for every table that the member joins later."""

    def change(tx: Transaction, table: AnyTable) -> None:
        READS_TEXT.put(table.seats[play.seat_of(table, request.person)], bool(on))
        TEXT_READERS.set(tx.connection, tx.guild_id, request.person.id, bool(on))

    t, latest = request.t, (await read_subject(request, table_id)).table_of(request.person.id)
    done = (
        t("From now on your cards are shown as text.")
        if on
        else t("From now on your cards are shown as pictures.")
    )
    await act_from_prompt(request, latest.id if latest else table_id, change, done)


def note_text_reader(tx: Transaction, table: AnyTable, seat: Seat) -> None:
    READS_TEXT.put(seat, TEXT_READERS.has(tx.connection, tx.guild_id, seat.user_id or 0))


def export_text_readers(tx: Transaction) -> dict[str, bytes]:
    readers = TEXT_READERS.members(tx.connection, tx.guild_id)
    names = tx.names(readers)
    rows = [member_cells(names, user_id) for user_id in readers]
    return {"text-readers.csv": write_csv(("member", "name"), rows)} if rows else {}


@controls.handle("proof")
async def show_proof(request: Request, table_id: str) -> None:
    """The hash while the seed is secret, and afterwards the whole check."""
    t, table = request.t, await read_table(request, table_id)
    try:
        await request.read(lambda tx: require_public(table, tx.now))
    except Explained as secrecy:
        await request.tell(
            screen(
                t("### 🔒 Table `{table}`", table=table.id),
                t("Shuffle hash `{hash}`", hash=seed_hash(table.seed)) if table.seed else "",
                lines(
                    t.explain(secrecy),
                    small(
                        t(
                            "The hash is the shuffle's fingerprint. If it is the same after the game, "
                            "no card was changed."
                        )
                    ),
                ),
            )
        )
    else:
        await check_table(request, table.id)


async def check_table(request: Request, table_id: str) -> None:
    """Replay a finished table from its seed, and hand over its transcript."""

    def fetch_transcript(tx: Transaction) -> Transcript:
        finished = store.load(tx.connection, tx.guild_id, table_id)
        require_public(finished, tx.now)
        note_seen(tx, finished, request.person.id)
        return transcript_of(tx.connection, finished)

    t, record = request.t, await request.write(fetch_transcript)
    await request.think(transcript.verify, record)
    await request.tell(
        screen(
            t("### ✅ Table `{table}` checks out", table=record.table),
            t(
                "The seed matches the hash. I dealt again, replayed every move ({moves}), and got the same game.\n"
                "Hash `{hash}`\nSeed `{seed}`\nSeats `{seats}` · salt `{salt}`",
                moves=len(record.moves),
                hash=record.seed_hash,
                seed=record.seed,
                seats=record.seats,
                salt=record.salt,
            ),
            Download(f"{record.table}.json", transcript.write_transcript(record)),
            small(t("To check it without trusting me, run `cardnight verify` on this file.")),
            colour=Colour.PLAYING,
        )
    )
