"""Refused and repeated taps leave one private message, and not a pile."""


async def test_each_refusal_replaces_the_members_last_one(club):
    table = await club.start("highlow", club.alice, club.bob)
    waiting = club.bob if club.on_turn(table).id == club.alice.id else club.alice
    for label in ("Higher", "Lower", "Higher"):
        await club.press(club.carol, table, label)
        refused = await club.press(waiting, table, label)
    assert [message.id for message in club.private_messages(waiting)] == [refused.response.id]
    assert len(club.private_messages(club.carol)) == 1

    refused = await club.slash(waiting, "verify", table="nonsense")
    assert [message.id for message in club.private_messages(waiting)] == [refused.response.id]


async def test_tapping_a_button_again_replaces_what_it_opened_and_nothing_else(club):
    table = await club.start("bluff", club.alice, club.bob)
    for _ in range(3):
        hand = await club.press(club.alice, table, "My hand")
        more = await club.press(club.alice, table, "More")
    assert [message.id for message in club.private_messages(club.alice)] == [
        hand.response.id,
        more.response.id,
    ]


async def test_a_notice_that_was_dismissed_or_is_out_of_reach_does_not_stop_the_next(club):
    first = await club.slash(club.alice, "verify", table="nonsense")
    club.env.backend.delete_message(club.channel.id, first.response.id)
    await club.slash(club.alice, "verify", table="nonsense")
    await club.wait(16 * 60)
    await club.slash(club.alice, "verify", table="nonsense")
    assert len(club.private_messages(club.alice)) == 2
    assert [call.method for call in club.env.http_requests].count("DELETE") == 1
