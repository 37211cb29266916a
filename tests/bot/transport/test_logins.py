from bot.base.clock import DAY
from bot.transport.logins import wait_before_identify
from db.connect import open_engine


def test_a_crash_loop_stays_under_a_thousand_logins_a_day(database_url):
    now, waits = 0, []
    with open_engine(database_url).begin() as connection:
        while now < DAY:
            waits.append(wait_before_identify(connection, now))
            now += waits[-1] + 1
    assert waits[:250] == [0] * 250
    assert waits[250:254] == [1, 2, 4, 8]
    assert len(waits) < 1000
