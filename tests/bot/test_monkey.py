"""Several members send random commands and press random controls, stale ones too.

The `club` fixture then requires that everything was answered, fitted Discord's limits and logged no error.
"""

import re
from itertools import pairwise
from random import Random

import pytest
from simcord.results import ResponseMessage

from bot.base.i18n import LANGUAGES, translator
from bot.base.markup import signed
from bot.engine.transcripts import transcript_of
from bot.features.games.registry import PRESENTERS
from bot.ui.cards import card_name
from db import tables
from games.transcript import verify
from tests.club import CODE
from tests.messages import buttons, everything, menus, text
from tests.samples import SAMPLES

STEPS = 350
PLAYING = re.compile(r"(night )?(join|start|next|hand|move|choose|type|advise|ask\||confirm move|rematch)")
VERDICTS = ("## 🏆", "💀")
POINTS = re.compile(r"(?:(?<=\*\*)|(?<=💰 ))[+−]?\d+(?=\*\*| ·|$)")
TYPED = ["", "3", "10JQKA", "王炸", "pass", "leave", "@everyone", "-1", "Tokyo", "H9S7CAC2D7;D9D5C6S5DA", "7"]
STARTS = [
    *[("night", {"rounds": 2}), ("night", {"game": "niuniu", "forfeits": "each"})],
    *[(each.command, {}) for each in PRESENTERS.values() if not each.defaults and not each.game.private],
    *[
        (each.command, {option: value} | ({"level": "easy"} if "level" in each.defaults else {}))
        for each in PRESENTERS.values()
        for option in sorted(each.defaults.keys() - {"level"}) or each.defaults
        for value in each.defaults[option].names
    ],
]
COMMANDS = [
    *STARTS,
    *[("deal", {"open": True}), ("solitaire", {"deal": 3})],
    *[
        (name, {})
        for name in (
            "daily",
            "puzzle",
            "table",
            "penalties",
            "leaderboard",
            "stats",
            "help",
            "forgetme",
            "judge",
        )
    ],
    *[
        (f"admin {name}", {})
        for name in ("settings", "setup", "stop", "season", "export", "penalty list", "penalty pack")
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


def newly_drawn(club, members, drawn):
    """Each message that has changed since the last call, with its viewer if it is private.

    An older one is not judged again: after a new deal, the cards that it rightly showed may be someone else's.
    """
    for message in list(club.env.backend.messages[club.channel.id].values()):
        if drawn.get(message.id) != (content := repr(message.components)):
            drawn[message.id] = content
            viewers = [member.id for member in members if message.visible_to(member.id)]
            yield ResponseMessage(club.env, message), viewers[0] if message.is_ephemeral else None


CARD_COUNTER = re.compile(
    "|".join(rf"{translator(each)('The highest of them: {cards}', cards='')}[^\\']*" for each in LANGUAGES)
)
"""Names the highest cards that are neither played nor the reader's, which anyone could work out."""


def assert_nothing_leaks(club, seen):
    for message, viewer in seen:
        shown = CARD_COUNTER.sub("", everything(club.now(message)))
        assert "went wrong" not in shown
        codes = [
            code for code in CODE.findall(shown) if club.query(lambda c, code=code: tables.server_of(c, code))
        ]
        if len(set(codes)) == 1 and (table := club.table(codes[0])).status == "running":
            _, hidden = SAMPLES[table.game_name].census(table.state, viewer and table.seat_of(viewer))
            names = [card_name(translator(table.language), card) for card in hidden if not card.is_joker]
            assert not [name for name in names if name in shown], (table.game_name, shown)
            assert table.seed not in shown


def assert_shown_is_stored(club, table, message):
    """Whatever the message says of a seat's result must agree with that seat's row in `results`."""
    shown = club.read(message).splitlines()
    rows = club.sql(f"SELECT user_id, won, lost, points FROM results WHERE contest = '{table.id}'")
    stored = {user_id: result for user_id, *result in rows}
    people = [seat for seat in table.seats if seat.user_id]
    for seat in people:
        won, lost, points = stored.get(seat.user_id, (0, 0, 0))
        if club.now(message).ephemeral:
            if not club.now(message)._message.visible_to(seat.user_id):
                continue
            [(verdict, score)] = [
                pair for pair in pairwise(shown) if re.match(r"#+ (🏆|💀|.+[.。]$)", pair[0])
            ]
            assert ("🏆" in verdict, "💀" in verdict) == (won, lost), shown
            assert re.search(r"[+−]?\d+", score)[0] == signed(points), shown
        else:
            verdicts = [
                any(line.startswith(mark) and seat.name in line for line in shown) for mark in VERDICTS
            ]
            assert verdicts == [won, lost], shown
        for line in shown:
            if [other.name for other in people if other.name in line] == [seat.name]:
                assert set(POINTS.findall(line)) <= {signed(points), str(points)}, (line, points)


def finished_with_rivals(club, message):
    """The table that the message shows, if that is over and offers a rematch."""
    rematches = [b["custom_id"] for b in buttons(club.now(message)) if "rematch|" in b.get("custom_id", "")]
    table = club.table(rematches[0].split("|")[1]) if rematches else None
    return table if table and table.game.has_rivals and table.standings else None


@pytest.mark.parametrize("seed", range(2))
async def test_monkeys(club, seed):
    random, members = Random(seed), [club.alice, club.bob, club.carol, club.admin]
    club.languages |= {member.id: random.choice(("en-US", *LANGUAGES[1:])) for member in members}
    remembered, drawn = [], {}

    for step in range(STEPS):
        member, roll = random.choice(members), random.random()
        stored = club.env.backend.messages[club.channel.id].values()
        visible = [ResponseMessage(club.env, m) for m in stored if m.visible_to(member.id)]
        live = [m for m in visible if buttons(m) and text(m)]
        at_tables = [m for m in live if CODE.search(everything(m))]
        controls = [
            (message, control)
            for message in (at_tables if roll < 0.7 else live)
            for control in [*buttons(message), *menus(message)]
            if "custom_id" in control and (roll > 0.6 or PLAYING.match(control["custom_id"]))
        ]
        newest = list(dict.fromkeys(message.id for message, _ in controls))[-4:]
        controls = [(message, control) for message, control in controls if message.id in newest]
        if roll < 0.1 or not controls:
            name, options = random.choice(STARTS if roll < 0.05 else COMMANDS)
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
        assert_nothing_leaks(club, newly_drawn(club, members, drawn))
        for message in visible[-3:]:
            if club.exists(message) and (table := finished_with_rivals(club, message)):
                assert_shown_is_stored(club, table, message)

    played = [club.table(code) for (code,) in club.sql("SELECT id FROM tables")]
    assert sum(table.moves for table in played) > 10
    for table in played:
        if table.state is not None:
            assert (
                verify(club.query(lambda connection, table=table: transcript_of(connection, table)))
                == table.state
            )
