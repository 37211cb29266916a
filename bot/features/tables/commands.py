"""Finding a table again, and checking a finished one."""

from collections.abc import Iterable

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal, Translator
from bot.base.markup import lines, small
from bot.engine import play, store
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code, transcript_of
from bot.features.games.registry import PRESENTERS
from bot.features.tables.controls import read_table
from bot.features.tables.screens import link_to, seat_names
from bot.features.tables.secrecy import require_public
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import MENU_OPTIONS, Beside, Button, Colour, Download, Link, action, screen
from db import tables
from games import transcript
from games.transcript import Transcript

LISTED = 10

controls = Controls()


def labels(t: Translator, found: Iterable[AnyTable]) -> dict[str, str]:
    """A line of plain text for each table, by its id, for autocomplete."""
    return {
        each.id: f"{each.id} · {t(PRESENTERS[each.game_name].title)} · {', '.join(seat_names(t, each))}"
        for each in found
    }


@command(description=N_("Bring back a table or a solitaire board"))
@answered(public=True)
async def table(request: Request) -> None:
    t, here = request.t, request.venue.channel_id

    def reachable(tx: Transaction) -> list[AnyTable]:
        seated_at = tables.tables_of(tx.connection, tx.guild_id, request.person.id)
        mine = store.playable(filter(None, (tables.load(tx.connection, tx.guild_id, i) for i in seated_at)))
        in_channel = store.open_tables(tx, channel_id=here)
        found = {each.id: each for each in (*mine, *(each for each in in_channel if not each.game.private))}
        return sorted(
            (each for each in found.values() if each.is_live),
            key=lambda each: (each.seat_of(request.person.id) is None, -each.opened_at),
        )

    def offer(each: AnyTable) -> Beside:
        presenter = PRESENTERS[each.game_name]
        text = lines(
            f"{presenter.emoji} **{t(presenter.title)}** `{each.id}`",
            small(presenter.variant(t, each.options) or each.id),
        )
        if each.game.private or each.channel_id == here:
            return Beside(text, Button(t("Show"), action("fetch", each.id)))
        return Beside(text, Link(t("Go there"), link_to(each)))

    found = await request.read(reachable)
    if not found:
        raise Refusal("There is no open table of yours, and none in this channel. `/help` lists the games.")
    if len(found) == 1 and (found[0].game.private or found[0].channel_id == here):
        await request.table_messages.post(request, found[0])
    else:
        await request.tell(screen(*map(offer, found[:LISTED])))


@controls.handle("fetch")
async def fetch(request: Request, table_id: str) -> None:
    wanted = await read_table(request, table_id)
    play.require_live(wanted)
    if wanted.game.private:
        play.seat_of(wanted, request.person)
    elif wanted.channel_id != request.venue.channel_id:
        raise Refusal("That control is out of date. Run the command again.")
    await request.table_messages.post(request, wanted)


async def _finished(request: Request) -> dict[str, str]:
    def latest(tx: Transaction) -> list[AnyTable]:
        found = store.playable(tables.latest_finished(tx.connection, tx.guild_id, MENU_OPTIONS))
        return [each for each in found if each.seed_is_public(tx.now)]

    return labels(request.t, await request.read(latest))


@command(description=N_("Check that a finished table was dealt fairly"))
@describe(table=N_("The code at the foot of the table"))
@autocomplete(table=suggesting(_finished))
@answered()
async def verify(request: Request, table: str) -> None:
    def fetch_transcript(tx: Transaction) -> Transcript:
        finished = store.load(tx.connection, tx.guild_id, table_code(table))
        require_public(finished, tx.now)
        return transcript_of(tx.connection, finished)

    t, record = request.t, await request.read(fetch_transcript)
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
