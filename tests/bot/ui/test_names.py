from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.base.i18n import translator
from bot.base.markup import escape
from bot.features.penalties.debt_screens import penalty_text
from bot.features.tables.context import seat_players
from bot.pictures.colours import FELT
from bot.pictures.lettering import drawable
from bot.pictures.render import painted, render
from bot.pictures.scene import Label, Scene
from bot.ui.names import BRIEF, MARK, Player, roster
from games import bluff
from tests.full_tables import lobby

HEBREW = "שרה"
ISOLATED = f"\u2068{HEBREW}\u2069"


def picture(player, room=200):
    return Image.open(BytesIO(render(Scene(400, 100, (player.tag(50, 50, room),))))).convert("RGB")


@pytest.mark.parametrize(
    "name", ["Zoë", "Łukasz", "Şule", "Nguyễn", "Їжак", "Ελένη", "简体", "繁體", "さくら", "김민준"]
)
def test_a_name_is_drawn_whole(name):
    assert drawable(name) == name
    assert picture(Player(name)) != picture(Player(name[:-1]))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝐀𝐧𝐧", "Ann"),
        ("ᴋɪᴍ", "KIM"),
        ("🅰🅱", "AB"),
        ("Sam 🎲♥", "Sam"),
        ("Zoe\u0308", "Zoë"),
        ("x\u0336\u0353", "x"),
    ],
)
def test_decoration_is_left_out_of_a_picture(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("name", [HEBREW, "محمد", "สมชาย", "🎲🎲", "\u0301" * 32, "\U000f0000", f"{HEBREW}_"])
def test_the_mark_stands_alone_for_a_name_that_cannot_be_drawn(name):
    assert picture(Player(name, 7)) == picture(Player("", 7))
    assert Player(name, 7).needs_mark


@given(st.text(max_size=32) | st.sampled_from(["龘" * 32, "W" * 32, "﷽" * 32]), st.integers(60, 300))
def test_any_name_stays_in_its_room(name, room):
    image = picture(Player(name, 64), room)
    left, top, right, bottom = ImageChops.difference(image, Image.new("RGB", image.size, FELT)).getbbox()
    assert 50 <= left < right <= 50 + room
    assert 30 <= top < bottom <= 70


def test_sixty_four_marks_differ_by_more_than_colour():
    players = roster(["Sam"] * 64)
    assert len({player.text()[1:] for player in players}) == 64
    dark = (picture(player).convert("L").point(lambda level: 255 * (level < 50)) for player in players)
    assert len({image.tobytes() for image in dark}) == 64


def test_like_names_stay_apart_and_others_need_no_mark():
    names = ["Christopher Williams", "Christopher Wilson", "Sam", "sam", "Ann", "龍" * 32]
    assert [player.text(BRIEF).replace("\xa0", " ") for player in roster(names)] == [
        "🔴1 Christo…lliams",
        "🔵2 Christo…Wilson",
        "🟡3 Sam",
        "🟣4 sam",
        "Ann",
        "龍龍龍龍龍龍…",
    ]


def test_a_name_disturbs_nothing_round_it():
    assert Player(HEBREW).text() == Player(HEBREW).plain() == escape(HEBREW) == ISOLATED
    assert Player("\u202eAnn\u2067").text() == escape("\u2068Ann") == "Ann"
    assert Player("*" * 32).text(BRIEF) == r"\*" * 13 + "…"
    assert Player("x" + "\u0301" * 31).text() == "x" + "\u0301" * 3
    assert f"{ISOLATED} 10" in penalty_text(translator("en"), "Pay {winner} 10 bows", "Ann", HEBREW, None, 0)


def test_an_event_gives_a_seat_its_mark():
    t = translator("en")
    table = lobby(t, "bluff", bluff.Options())
    MARK.put(table.seats[1], 64)
    assert [player.mark for player in seat_players(t, table)[:3]] == [1, 64, 3]


def test_the_cache_of_labels_is_bounded():
    most = painted.cache_info().maxsize
    render(Scene(40, 40, tuple(Label(str(number), 20, 20, 8) for number in range(most + 10))))
    assert painted.cache_info().currsize == most <= 512
