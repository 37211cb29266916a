"""Several members send random commands and press random controls, stale ones too.

The `club` fixture then requires that everything was answered, fitted Discord's limits and logged no error.
"""

from random import Random

import pytest
from simcord.results import ResponseMessage

from bot.base.i18n import LANGUAGES, translator
from bot.engine.transcripts import transcript_of
from bot.ui.cards import card_name
from db import tables
from games.transcript import verify
from tests.club import CODE
from tests.games.test_contract import census
from tests.messages import buttons, everything, menus, text

STEPS = 350
TYPED = ["", "3", "10JQKA", "王炸", "pass", "leave", "@everyone", "-1", "Tokyo", "H9S7CAC2D7;D9D5C6S5DA", "7"]
COMMANDS = [
    *[("night", {"rounds": 2}), ("night", {"game": "niuniu", "forfeits": "each"})],
    *[("highlow", {"mode": "together"}), ("bluff", {})],
    *[("niuniu", {"mode": "rotating", "rules": "gnau"}), ("doudizhu", {"level": "easy", "rules": "happy"})],
    *[("highlow", {}), ("highlow", {"mode": "sudden death"}), ("niuniu", {}), ("niuniu", {"mode": "banker"})],
    *[("doudizhu", {"level": "easy"}), ("deal", {}), ("deal", {"open": True}), ("solitaire", {"deal": 3})],
    *[
        (name, {})
        for name in ("daily", "table", "penalties", "leaderboard", "stats", "help", "forgetme", "judge")
    ],
    *[
        (f"admin {name}", {})
        for name in ("settings", "stop", "season", "export", "penalty list", "penalty pack")
    ],
    ("admin penalty add", {"text": "_{winner}_ <@1> {0}"}),
    ("odds highlow", {"card": "RJ"}),
    ("verify", {"table": "nonsense"}),
]


async def press(club, random, member, message, control):
    values = None
    if "options" in control:
        count = random.randint(control["min_values"], min(control["max_values"], 2))
        values = [option["value"] for option in random.sample(control["options"], count)]
    elif "placeholder" in control:
        values = []
    result = await club.press_id(member, message, control["custom_id"], values)
    if result.modal:
        inputs = [label["component"] for label in result.modal["components"]]
        answers = {
            each["custom_id"]: [each["options"][0]["value"]]
            if "options" in each
            else random.choice(TYPED[1:])[: each["max_length"]]
            for each in inputs
        }
        await member.submit_modal(result, answers)


def assert_nothing_leaks(club, seen):
    for message, viewer in seen:
        shown = everything(club.now(message))
        assert "went wrong" not in shown
        codes = [
            code for code in CODE.findall(shown) if club.query(lambda c, code=code: tables.server_of(c, code))
        ]
        if len(set(codes)) == 1 and (table := club.table(codes[0])).status == "running":
            _, hidden = census(table.game_name, table.state, viewer and table.seat_of(viewer))
            names = [card_name(translator(table.language), card) for card in hidden if not card.is_joker]
            assert not [name for name in names if name in shown]
            assert table.seed not in shown


@pytest.mark.parametrize("seed", range(3))
async def test_monkeys(club, seed):
    random, members = Random(seed), [club.alice, club.bob, club.carol, club.admin]
    club.languages |= {member.id: random.choice(("en-US", *LANGUAGES[1:])) for member in members}
    remembered = []

    for step in range(STEPS):
        member, roll = random.choice(members), random.random()
        stored = club.env.backend.messages[club.channel.id].values()
        visible = [ResponseMessage(club.env, m) for m in stored if m.visible_to(member.id)]
        live = [m for m in visible if buttons(m) and text(m)]
        at_tables = [m for m in live if CODE.search(everything(m))]
        controls = [
            (message, control)
            for message in (at_tables if roll < 0.7 else live)[-4:]
            for control in [*buttons(message), *menus(message)]
            if "custom_id" in control
            and (roll > 0.6 or not control["custom_id"].startswith(("leave", "help")))
        ]
        if roll < 0.1 or not controls:
            name, options = random.choice(COMMANDS[:12] if roll < 0.05 else COMMANDS)
            await club.slash(member, name, **options)
        elif roll < 0.15:
            await club.wait(random.choice((3, 3, 20, 61)))
        elif roll < 0.2 and remembered:
            earlier, message, control = random.choice(remembered)
            if club.exists(message):
                await press(club, random, earlier, message, control)
        else:
            remembered.append((member, *random.choice(controls)))
            await press(club, random, *remembered[-1])
        if step == STEPS // 2:
            await club.restart()
        assert_nothing_leaks(
            club, [(m, member.id if m.ephemeral else None) for m in visible[-3:] if club.exists(m)]
        )

    played = [club.table(code) for (code,) in club.sql("SELECT id FROM tables")]
    assert sum(table.moves for table in played) > 20
    for table in played:
        if table.state is not None:
            assert (
                verify(club.query(lambda connection, table=table: transcript_of(connection, table)))
                == table.state
            )
