import json

import pytest

from bot.base.clock import DAY
from bot.transport.logins import count_if_allowed
from db import installation
from db.connect import open_engine


@pytest.fixture
def connection(database_url):
    with open_engine(database_url).begin() as connection:
        yield connection


def test_a_crash_loop_stays_under_a_thousand_logins_in_any_day(connection):
    now, sent = 0, []
    while now < 2 * DAY:
        if wait := count_if_allowed(connection, now):
            now += wait
        else:
            sent.append(now)
    assert sent[:254] == [0] * 250 + [1, 3, 7, 15]
    assert min(later - earlier for earlier, later in zip(sent, sent[999:], strict=False)) > DAY


def test_attempts_that_give_up_waiting_do_not_put_the_login_off(connection):
    installation.write_note(connection, "identifies", json.dumps([0] * 258))
    assert [count_if_allowed(connection, now) for now in (0, 60, 119, 120)] == [120, 60, 1, 0]
