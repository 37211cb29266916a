import re

import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.features.games.bluff.claims import claim_name, read_claim
from bot.features.tables.reference import more_screen
from games import bluff
from tests.bot.features.test_largest import fits
from tests.full_tables import lobby, set_state
from tests.messages import alt_text, everything, labels, menus, text
from tests.night_play import table_of

IMPOSSIBLE = "9TJQKA S"


async def hand_on_turn(club, table):
    player = club.on_turn(table)
    return player, await club.press(player, table, "My hand")


async def claim(club, table, written):
    """Whoever is on turn finds the claim in a menu."""
    player, panel = await hand_on_turn(club, table)
    if "All claims" in labels(panel):
        await club.press(player, panel, "All claims")
    [menu] = [m for m in menus(club.now(panel)) if written in [option["value"] for option in m["options"]]]
    await club.pick(player, panel, menu["placeholder"], written)
    return player, panel


async def call(club, table):
    player, panel = await hand_on_turn(club, table)
    await club.press(player, panel, "Call bluff")
    return player, panel


async def test_a_liar_is_called_until_the_cap_and_owes_a_penalty(club):
    table = await club.start("bluff", club.alice, club.bob, club.carol)
    for cards in (2, 3, 4, 5):
        liar, _ = await claim(club, table, IMPOSSIBLE)
        caller, _ = await call(club, table)
        assert f"**{caller.name}** calls bluff on **{liar.name}**'s **straight flush 9–A" in club.read(table)
        assert f"It is not there! **{liar.name}** takes a card." in club.read(table)
        assert f"{liar.name} · {cards} cards" in club.read(table)
        assert "Be wrong while holding 5 cards, and you lose." in club.read(table)
    await club.restart()
    await claim(club, table, IMPOSSIBLE)
    _, panel = await call(club, table)

    assert f"**{liar.name}** loses." in club.read(table)
    assert f"😈 **{liar.name}**" in club.read(table)
    assert "You win!\n**+5** points" in club.read(panel)
    assert sorted(club.sql("SELECT won, lost, points FROM results")) == [(0, 1, 0), (1, 0, 5), (1, 0, 5)]
    assert club.sql("SELECT count(*), sum(won) FROM risks") == [(10, 5)]
    assert "checks out" in text(await club.press(caller, table, "Verify"))


async def test_the_panel_offers_the_call_and_a_few_raises_with_their_exact_chances(club):
    table = await club.start("bluff", club.alice, club.bob)
    _, opener = await hand_on_turn(club, table)
    assert not [label for label in labels(opener) if label.startswith("Call bluff")]
    await claim(club, table, "9")

    player, panel = await hand_on_turn(club, table)
    view = club.table(table).view(club.table(table).seat_of(player.id))
    called, *raises, _, _ = labels(panel)
    assert called == f"Call bluff · {float(1 - bluff.chance('9', view.hand, 2)):.0%}"
    assert len(raises) == 3
    for name, chance in (label.split(" · ") for label in raises):
        assert chance == f"{float(bluff.chance(read_claim(name, 24), view.hand, 2)):.0%}"
    assert "the chance that you would be right" in text(panel)

    await club.press(player, panel, raises[0])
    assert f"**{player.name}** claims" in club.read(table)
    assert labels(club.now(panel)) == ["More"]


async def test_every_claim_is_in_a_menu_and_back_returns_to_the_hand(club):
    table = await club.start("bluff", club.alice, *club.members(*"BCDEFGH"))
    player, panel = await hand_on_turn(club, table)
    before = labels(panel)
    await club.press(player, panel, "All claims")
    offered = [option["value"] for menu in menus(club.now(panel)) for option in menu["options"]]
    assert offered == [str(each) for each in bluff.claims(32)]
    assert labels(await club.press(player, panel, "Back")) == before


async def test_a_call_turns_every_card_over_and_marks_the_claimed_ones(club):
    table = await club.start("bluff", club.alice, club.bob, club.carol)
    hands = club.table(table).state.hands
    assert alt_text(club.now(table)) == ["3 cards lie face down."]
    rank = hands[0][0].rank
    await claim(club, table, rank)
    caller, _ = await call(club, table)

    assert f"It is there! **{caller.name}** takes a card." in club.read(table)
    [alt] = alt_text(club.now(table))
    shown, counted = alt.split("Cards that match the claim: ")
    assert len(re.findall("[♠♥♣♦]", shown)) == 3
    assert len(counted.split()) == sum(card.rank == rank for [card] in hands)
    await claim(club, table, "9")
    assert alt_text(await club.press(caller, table, "More")) == [alt]


async def test_a_move_made_by_the_clock_is_told_as_such(club):
    table = await club.start("bluff", club.alice, club.bob)
    slow = club.on_turn(table)
    await club.wait(61)
    assert f"Time ran out for **{slow.name}**. The likeliest claim was made for them" in club.read(table)
    await claim(club, table, IMPOSSIBLE)
    await club.wait(61)
    assert "So I called bluff on" in club.read(table)
    assert "📣" not in club.read(table)


async def test_a_computer_waits_longer_after_a_call_so_that_the_cards_can_be_read(club):
    table = await club.lobby("bluff", club.alice)
    await club.press(club.alice, table, "Add computer")
    await club.press(club.alice, table, "Start")
    while not (state := club.table(table).state).showdowns or state.turn == 0 or state.bids:
        if state.turn == 1:
            await club.wait(3.1)
        elif state.bids and not state.bids[-1].claim.is_true(card for hand in state.hands for card in hand):
            await call(club, table)
        else:
            view = club.table(table).view(0)
            true = [each for each in view.raises if each.is_true([*state.hands[0], *state.hands[1]])]
            await (claim(club, table, str(true[-1])) if true else call(club, table))

    panel = await club.press(club.alice, table, "My hand")
    await club.wait(5)
    assert "**Computer 2** takes a card" in club.read(panel)
    await club.wait(4)
    assert "**Computer 2** claims" in club.read(panel)


async def test_a_night_with_hidden_odds_gives_a_chance_only_after_the_call(club):
    night = await club.lobby("night", club.alice, club.bob, game="bluff")
    await club.press(club.alice, night, "Odds")
    await club.press(club.alice, night, "Start")
    code = table_of(club).id
    first = club.on_turn(code)
    await club.pick(first, await club.press(first, night, "My hand"), "Another claim", "9")
    second = club.on_turn(code)
    panel = await club.press(second, night, "My hand")
    assert "%" not in everything(panel) + everything(club.now(night))
    await club.press(second, panel, "Call bluff")
    assert "the call had a chance of" in club.read(panel)


async def test_odds_answer_for_one_claim_or_for_the_best_of_each_kind(club):
    one = text(await club.slash(club.alice, "odds bluff", hand="KH", cards=2, claim="kk"))
    assert "Pair K K · **13.04%** (3/23)" in one
    every = text(await club.slash(club.alice, "odds bluff", hand="7H 7S", cards=12, deck=32))
    assert "Pair 7 7 · **100%**" in every
    assert len(re.findall("%", every)) == len(bluff.Kind)
    refused = await club.slash(club.alice, "odds bluff", hand="7H BJ", cards=5)
    assert refused.ephemeral
    assert "A deck of 24 has no 7H" in text(refused)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", [24, 32])
def test_whatever_a_screen_calls_a_claim_can_be_typed(language, deck):
    names = [claim_name(translator(language), each) for each in bluff.claims(deck)]
    assert tuple(read_claim(name, deck) for name in names) == bluff.claims(deck)


def test_more_fits_with_ten_players_and_every_claim_made():
    for t in map(translator, LANGUAGES):
        table = lobby(t, "bluff", bluff.Options())
        set_state(table, table.game.start(table.options, 10, table.key))
        for move in ["TJQKA S", bluff.CALL, *map(str, bluff.claims(32))]:
            set_state(table, table.game.play(table.state, table.state.turn, move))
        fits(more_screen(table, 0, t))
