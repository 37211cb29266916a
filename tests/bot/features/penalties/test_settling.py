import re

import pytest

from bot.base.clock import DAY
from games.cards import FULL_DECK
from games.shuffle import Stream, seed_hash, table_key
from tests.highlow_play import bank, call, play_round
from tests.messages import button, labels, text


async def owed(club, member=None):
    return text(await club.slash(member or club.carol, "penalties"))


async def history(club):
    return text(await club.press(club.carol, await club.slash(club.carol, "penalties"), "History"))


@pytest.mark.both_engines
async def test_the_loser_presses_done_and_another_player_of_that_game_confirms(club):
    table = await play_round(club, club.alice, club.bob)
    assert "You owe nothing" in text(await club.press(club.bob, table, "Done"))
    claim = await club.press(club.alice, table, "Done")
    for outsider in (club.alice, club.carol):
        assert "Only another player" in text(await club.press(outsider, claim, "Confirm"))
    await club.press(club.bob, claim, "Not yet")
    assert "still owed" in club.read(claim)

    ledger = await club.slash(club.alice, "penalties")
    [claim] = (await club.press(club.alice, ledger, "Done")).followups
    assert "Done" not in labels(club.now(ledger))
    await club.restart()
    await club.press(club.bob, claim, "Confirm")
    assert "confirmed by **Bob**" in club.read(claim)
    assert "Nothing is owed" in await owed(club)
    assert "**1** done" in text(await club.slash(club.alice, "stats"))


async def test_only_a_winner_lets_someone_off(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    while club.table(table).is_open:
        player = club.on_turn(table).id
        await (
            call(club, table, right=False)
            if player == club.alice.id
            else bank(club, table, 1 + (player == club.bob.id))
        )
    from_the_ledger = button(await club.slash(club.bob, "penalties"), "Let off")["custom_id"]
    for member in (
        club.alice,
        club.carol,
        club.admin,
    ):  # the loser, a player who did not win, and an onlooker
        assert "Only a winner" in text(await club.press(member, table, "Let off"))
        ledger = await club.slash(member, "penalties")
        assert "Let off" not in labels(ledger)
        await club.press_id(member, ledger, from_the_ledger)
        assert "**Alice**:" in await owed(club)
    assert "**Bob** lets them off" in text(await club.press(club.bob, table, "Let off"))
    assert "· settled" in club.read(table)
    assert not {"Done", "Let off", "Double or nothing"} & set(labels(club.now(table)))
    assert "already settled" in text(await club.press_id(club.bob, table, f"mercy|{club.table(table).id}"))


@pytest.mark.both_engines
async def test_a_prompt_goes_when_it_is_answered_elsewhere_or_asked_again_or_expires(club):
    table = await play_round(club, club.alice, club.bob)
    first, second = [(await club.press(club.alice, table, "Double")).response for _ in range(2)]
    claim = (await club.press(club.alice, table, "Done")).response
    await club.wait(1)
    assert [club.exists(each) for each in (first, second, claim)] == [False, True, True]

    ledger = await club.slash(club.bob, "penalties")
    await club.press(club.bob, ledger, "Confirm")
    await club.wait(1)
    assert "Nothing is owed" in club.read(ledger)
    assert "confirmed by **Bob**" in text(club.posts()[-1])
    assert not any(map(club.exists, (second, claim)))

    table = await play_round(club, club.alice, club.bob)
    answered = (await club.press(club.alice, table, "Done")).response
    await club.press(club.bob, answered, "Not yet")
    ignored = (await club.press(club.alice, table, "Done")).response
    await club.wait(7 * DAY + 1)
    assert [club.exists(each) for each in (answered, ignored)] == [True, False]


async def test_with_nothing_to_draw_the_admin_is_warned_and_the_lobby_promises_no_penalty(club):
    packs = await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    for shown in (packs, await club.slash(club.admin, "admin settings")):
        assert "No penalty is in play" in text(shown)
    assert "Penalties are off" in text(await club.slash(club.alice, "highlow"))

    await club.slash(club.admin, "admin penalty add", text="Moo", game="niuniu")
    assert "No penalty is in play" not in text(await club.slash(club.admin, "admin settings"))
    assert "Penalties are off" in text(await club.slash(club.alice, "highlow"))
    assert "Penalties are on" in text(await club.slash(club.alice, "niuniu"))


async def test_a_refused_form_comes_back_with_what_was_typed(club):
    typed = {"text": "Sing the alphabet backwards", "severity": ["HEAVY"], "weight": "0", "games": ["niuniu"]}
    listed = await club.slash(club.admin, "admin penalty list")
    await club.admin.submit_modal(await club.press(club.admin, listed, "Add"), typed)
    assert "Nothing was saved" in club.read(listed)

    await club.restart()
    form = await club.press(club.admin, listed, "Correct it")
    inputs = [label["component"] for label in form.modal["components"]]
    assert {
        each["custom_id"]: each.get("value") or [o["value"] for o in each["options"] if o.get("default")]
        for each in inputs
    } == typed
    await club.admin.submit_modal(form, typed | {"weight": "2"})
    assert club.sql("SELECT text, weight FROM penalties") == [(typed["text"], 2)]


async def test_removing_a_packs_entry_says_that_it_was_only_switched_off(club):
    answer = text(await club.slash(club.admin, "admin penalty remove", penalty="chat.1"))
    assert "Switched off" in answer
    assert "Removed" not in answer


async def test_double_or_nothing_is_fair_and_happens_once(club):
    endings = set()
    while len(endings) < 2:
        table = await play_round(club, club.alice, club.bob)
        offer = await club.press(club.alice, table, "Double")
        shown_hash = re.search(r"`(\w{64})`", text(await club.press(club.bob, offer, "Verify")))[1]
        assert "someone else's" in text(await club.press(club.bob, offer, "Red"))
        async with club.all_at_once():
            await club.press(club.alice, offer, "Red")
            await club.press(club.alice, offer, "Black")

        proof = text(await club.press(club.bob, offer, "Verify"))
        seed, salt = re.search(r"Seed `(\w+)` · salt `(\d+)`", proof).groups()
        is_red = Stream(table_key(seed, 1, int(salt)), "deck:0").shuffled(FULL_DECK)[0].is_red
        assert seed_hash(seed) == shown_hash != seed_hash(club.table(table).seed)
        assert ("walks free" in club.read(offer)) == is_red
        assert (await owed(club)).count("**Alice**:") == (0 if is_red else 2)
        assert "Double or nothing" not in labels(await club.slash(club.alice, "penalties"))
        assert (await club.press_id(club.alice, table, f"double|{club.table(table).id}|")).ephemeral
        await club.slash(club.admin, "admin forgive", member=club.alice)
        endings.add(is_red)
    assert "Nothing is owed" in await owed(club)


async def test_an_unsettled_penalty_expires_after_seven_days(club):
    table = await play_round(club, club.alice, club.bob)
    await club.wait(7 * DAY - 60)
    assert "**Alice**:" in await owed(club)
    await club.wait(61)
    assert "Nothing is owed" in await owed(club)
    assert "**Alice**:" in await history(club)
    assert "You owe nothing" in text(await club.press(club.alice, table, "Done"))


async def test_penalties_need_consent_so_the_lobby_decides(club):
    settings = await club.settings_page("Penalties")
    await club.press(club.admin, settings, "Penalties: On")
    table = await club.lobby("niuniu", club.alice, club.bob)
    assert "Penalties are off" in club.read(table)
    await club.press(club.admin, settings, "Penalties: Off")
    for player, label in ((club.alice, "Start"), (club.alice, "Reveal"), (club.bob, "Reveal")):
        await club.press(player, table, label)
    assert "loses." in club.read(table)
    assert "Nothing is owed" in await owed(club)


async def test_debts_are_paged_and_can_be_narrowed_to_one_member(club):
    for _ in range(6):
        await play_round(club, club.alice, club.bob)
    await play_round(club, club.bob, club.alice)
    ledger = await club.slash(club.bob, "penalties", member=club.alice)
    assert text(ledger).count("**Alice**:") == 5
    assert text(await club.press(club.bob, ledger, "›")).count("**Alice**:") == 1
    assert "**Bob**:" not in club.read(ledger)
    assert len(club.sql("SELECT DISTINCT text FROM debts")) == 7


@pytest.mark.parametrize("done_first", [False, True], ids=["then Done", "after Done"])
async def test_when_the_only_other_player_is_erased_done_needs_no_witness(club, done_first):
    table = await play_round(club, club.alice, club.bob)
    if done_first:
        await club.press(club.alice, table, "Done")
    await club.press(club.bob, await club.slash(club.bob, "forgetme"), "Erase")
    if not done_first:
        assert "Nobody else from that game is left" in text(await club.press(club.alice, table, "Done"))
    assert "Nothing is owed" in await owed(club)
    assert "**1** done" in text(await club.slash(club.alice, "stats"))


async def test_an_admins_emoji_and_channel_links_show_in_a_penalty_and_a_members_do_not(club):
    [sly] = club.members("<#7>")
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    typed = "Post <:big_cat:123> in <#456> for {winner}, <@1> <@&2> @everyone"
    assert "<:big_cat:123> in <#456>" in text(await club.slash(club.admin, "admin penalty add", text=typed))
    table = await play_round(club, club.alice, sly)

    shown = "Post <:big_cat:123> in <#456> for \\<\u200b#7\\>, \\<@1\\> \\<@&2\\> @\u200beveryone"
    assert shown in club.read(table)
    assert shown in await owed(club)
