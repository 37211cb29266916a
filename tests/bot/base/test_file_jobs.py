"""Limits on work with a member's file. The jobs are built-in functions that behave as a hostile file would."""

import asyncio
import multiprocessing
import os
import re
import time

import pytest

from bot.base import file_jobs
from bot.base.file_jobs import JOBS_PER_SERVER, FileJobs
from bot.base.i18n import Refusal
from bot.base.workers import Busy

HOME, AWAY = 1, 2
ENDLESS = (re.fullmatch, "(a*)*b", "a" * 80)


@pytest.fixture
def jobs():
    before, jobs = set(multiprocessing.active_children()), FileJobs()
    yield jobs
    jobs.close()
    assert set(multiprocessing.active_children()) <= before


async def test_a_job_that_takes_too_much_memory_is_killed(jobs):
    with pytest.raises(Refusal, match="more than 200 MB"):
        await jobs.run(HOME, bytearray, 600 << 20)
    assert await jobs.run(HOME, len, "still here") == 10


async def test_a_job_that_never_ends_is_killed(jobs, monkeypatch):
    monkeypatch.setattr(file_jobs, "MOST_CPU_SECONDS", 0.3)
    with pytest.raises(Refusal, match=r"more than 0\.3 seconds"):
        await jobs.run(HOME, *ENDLESS)


async def test_a_job_that_kills_its_worker_is_refused(jobs):
    with pytest.raises(Refusal, match="could not read that file"):
        await jobs.run(HOME, os._exit, 1)


async def test_one_servers_jobs_hold_up_neither_another_server_nor_a_shutdown(jobs):
    stuck = [asyncio.ensure_future(jobs.run(HOME, time.sleep, 600)) for _ in range(JOBS_PER_SERVER)]
    await asyncio.sleep(0)
    with pytest.raises(Busy):
        await jobs.run(HOME, len, "one too many")
    assert await jobs.run(AWAY, len, "away") == 4
    assert not any(job.done() for job in stuck)

    jobs.close()
    endings = await asyncio.gather(*stuck, return_exceptions=True)
    assert [type(ending) for ending in endings] == [Busy] * JOBS_PER_SERVER
