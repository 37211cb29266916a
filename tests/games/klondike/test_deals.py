import pytest

from games.cards import format_cards
from games.errors import Impossible
from games.klondike import LAST_NUMBER, Options, daily_secret, deal, solve, winnable_number
from games.klondike.solver.plain import plain_wins
from games.shuffle import Stream


def written(position):
    piles = [column.down + column.up for column in position.columns]
    return " / ".join(map(format_cards, [*piles, position.stock]))


@pytest.mark.parametrize("draw", [1, 3])
def test_a_number_is_one_deal_for_ever(draw):
    assert written(deal(Options(draw, number=1))) == (
        "9H / AD JC / 6C 5C KC / 8S 7C QH KH / AH QD KD 8C 3D / 9D 7S TD TC 7D 5H / 6H KS JH QS 4C 4D 3S / "
        "JD 2S 8D 7H 6D 3H JS AS 9C 2H 4H 2D 4S 5S TH 8H QC 5D 2C TS 9S 3C 6S AC"
    )


def test_a_secret_is_one_deal_for_ever_and_no_numbered_one():
    assert written(deal(Options(secret="1"))) == (
        "QH / 9C 6H / 2D 5S JC / 6D 9S 8H AH / 3S JS AC 4S 5D / 8S QD 8D TH KS KD / 2S 9H 2C KH 3D 7H JH / "
        "TS 8C 6C 6S 9D 7D AS TC 7S TD KC JD 4H AD QS 5H 2H QC 3C 3H 4C 7C 4D 5C"
    )


@pytest.mark.parametrize(
    "options",
    [
        Options(),
        Options(number=0),
        Options(number=LAST_NUMBER + 1),
        Options(secret=""),
        Options(number=1, secret="ab"),
        Options(draw=2, number=1),
    ],
)
def test_options_must_name_one_deal(options):
    with pytest.raises(Impossible):
        deal(options)


def test_the_secret_stays_out_of_logs():
    assert "5ec2e7" not in repr(Options(secret="5ec2e7"))


@pytest.mark.parametrize("draw", [1, 3])
def test_winnable_numbers_are_winnable_and_repeat(draw):
    numbers = [winnable_number(draw, entropy) for entropy in range(4)]
    assert len(set(numbers)) == 4
    assert winnable_number(draw, 0) == numbers[0]
    assert all(solve(deal(Options(draw, number))).verdict == "winnable" for number in numbers)


@pytest.mark.parametrize("key", ["monday", "tuesday", "wednesday"])
def test_the_daily_deal_is_winnable_but_no_walkover(key):
    secret = daily_secret(key)
    assert secret == daily_secret(key)
    position = deal(Options(secret=secret, race=True))
    assert solve(position).verdict == "winnable"
    assert 10 <= plain_wins(position, 100, Stream(key, "fresh trials")) <= 90
