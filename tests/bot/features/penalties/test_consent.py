"""Nobody has to do a penalty."""

import pytest

from tests.bot.features.privacy.test_removal import everything_stored
from tests.highlow_play import bank, call, play_round
from tests.messages import labels, text
from tests.night_play import play_round as play_night_round
from tests.night_play import scores, start_night


def owed(club):
    return club.sql("SELECT entry, severity, status FROM debts")


@pytest.mark.both_engines
async def test_a_penalty_is_swapped_once_for_another_as_heavy(club):
    table = await play_round(club, club.alice, club.bob)
    [(entry, severity, _)] = owed(club)
    assert "owe nothing" in text(await club.press(club.bob, table, "Swap"))
    news = text(await club.press(club.alice, table, "Swap"))
    [swapped] = owed(club)
    assert swapped[0] != entry
    assert swapped[1:] == (severity, "owed")
    assert news.splitlines()[1] in club.read(table)
    assert "Swap" not in labels(club.now(table))
    assert "swapped this one already" in text(
        await club.press_id(club.alice, table, f"swap|{club.table(table).id}|")
    )
    assert "Swap" not in labels(await club.slash(club.alice, "penalties"))


async def test_with_nothing_to_swap_for_no_swap_is_offered(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    await club.slash(club.admin, "admin penalty add", text="Bow")
    table = await play_round(club, club.alice, club.bob)
    assert "Swap" not in labels(club.now(table)) + labels(await club.slash(club.alice, "penalties"))
    await club.slash(club.admin, "admin penalty add", text="Wave")
    [news] = (await club.press(club.alice, await club.slash(club.alice, "penalties"), "Swap")).followups
    assert "Wave" in text(news)


async def test_declining_ends_the_debt_with_no_post_and_no_mark(club):
    table = await play_round(club, club.alice, club.bob)
    answer = await club.press(club.alice, table, "Decline")
    assert answer.response.ephemeral
    assert [post.id for post in club.posts()] == [table.id]
    assert "Done" not in labels(club.now(table))
    ledger = await club.slash(club.bob, "penalties")
    assert "Nothing is owed" in text(ledger)
    assert (
        "declin" not in (club.read(await club.press(club.bob, ledger, "History")) + club.read(table)).lower()
    )


async def test_swapping_and_declining_in_the_ledger_keep_everyone_elses_penalties_on_show(club):
    await play_round(club, club.carol, club.bob)
    await play_round(club, club.alice, club.bob)
    ledger = await club.slash(club.alice, "penalties")
    await club.press(club.alice, ledger, "Swap")
    assert "**Carol**" in club.read(ledger)
    assert "Swapped" in text(club.posts()[-1])

    posts = len(club.posts())
    await club.press(club.alice, ledger, "Decline")
    assert "**Carol**" in club.read(ledger)
    assert "**Alice**" not in club.read(ledger)
    assert len(club.posts()) == posts


async def test_a_nights_forfeit_can_be_swapped_and_declined_on_its_finale(club):
    message = await start_night(club, club.alice, club.bob, rounds=1)
    await play_night_round(club, message)
    await club.press(club.alice, message, "See the podium")
    last = getattr(club, min(scores(club), key=scores(club).get).lower())
    assert text(await club.press(last, message, "Swap")).splitlines()[1] in club.read(message)
    await club.press(last, message, "Decline")
    assert "Done" not in labels(club.now(message))


@pytest.mark.both_engines
async def test_a_member_turns_penalties_off_and_every_lobby_says_so(club):
    lobby = await club.lobby("highlow", club.bob, club.alice)
    choice = await club.press(club.alice, await club.slash(club.alice, "penalties"), "Turn my penalties off")
    assert "without penalties: Alice" in club.read(lobby)
    assert "without penalties: Alice" in club.read(await club.lobby("night", club.bob, club.alice))
    await play_round(club, club.alice, club.bob)
    assert owed(club) == []
    assert b"Alice" in club.files(await club.slash(club.admin, "admin export"))["penalties-off.csv"]

    await club.press(club.alice, choice, "Turn my penalties on")
    await play_round(club, club.alice, club.bob)
    assert len(owed(club)) == 1
    await club.press(club.alice, choice, "Turn my penalties off")
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert str(club.alice.id) not in everything_stored(club)


async def test_a_host_opens_a_table_without_penalties_and_its_rematch_has_none(club):
    table = await club.lobby("highlow", club.alice, club.bob)
    assert "Only the host" in text(await club.press(club.bob, table, "No penalties"))
    await club.press(club.alice, table, "No penalties")
    await club.press(club.alice, table, "Start")
    await call(club, table, right=False)
    await bank(club, table)
    assert "loses" in club.read(table)
    assert owed(club) == []
    assert "Penalties are off" in text(await club.press(club.alice, table, "Rematch"))


async def test_the_packs_samples_read_as_sentences(club):
    samples = text(await club.slash(club.admin, "admin penalty pack"))
    assert "Bow to the winner" in samples
    assert "{" not in samples


async def test_a_channel_with_packs_of_its_own_draws_and_swaps_from_them(club):
    panel = await club.press(
        club.admin, await club.slash(club.admin, "admin penalty pack"), "Packs by channel"
    )
    await club.press_id(club.admin, panel, "pick pack channel", [str(club.channel.id)])
    await club.pick(club.admin, panel, "No pack", "voice")
    assert f"<#{club.channel.id}> · Voice pack" in club.read(panel)
    assert f"<#{club.channel.id}> · Voice pack" in text(await club.press_id(club.admin, panel, "changes"))

    await club.press(club.alice, await play_round(club, club.alice, club.bob), "Swap")
    await play_round(club, club.bob, club.carol, channel=club.guild.create_text_channel("other"))
    drawn = dict(club.sql("SELECT user_id, entry FROM debts"))
    assert drawn[club.alice.id].startswith("voice.")
    assert drawn[club.bob.id].startswith("chat.")

    preview = await club.slash(club.admin, "admin penalty import", file=("list.txt", b"Bow"))
    await club.press(club.admin, preview, "Import")
    await club.press(club.admin, preview, "Use only ours")
    for _ in range(3):
        assert "**Alice**: Bow" in club.read(await play_round(club, club.alice, club.bob))


async def test_the_history_does_not_tell_a_declined_penalty_from_any_other(club):
    for member, label in ((club.alice, "Decline"), (club.bob, "Let off"), (None, "expire")):
        table = await play_round(club, club.alice, club.bob)
        await (club.press(member, table, label) if member else club.wait(8 * 24 * 3600))
    history = await club.press(club.carol, await club.slash(club.carol, "penalties"), "History")
    notes = [line.partition("<t:")[0] for line in text(history).splitlines() if line.startswith("-#")]
    assert notes == ["-# settled · drawn "] * 3


async def test_forgetme_says_that_it_turns_penalties_back_on(club):
    assert "on again" not in text(await club.slash(club.alice, "forgetme"))
    await club.press(club.alice, await club.slash(club.alice, "penalties"), "Turn my penalties off")
    assert "on again" in text(await club.slash(club.alice, "forgetme"))
