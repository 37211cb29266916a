"""The optional HTTP endpoint: `/health` for a supervisor, `/metrics` for Prometheus."""

import asyncio
import logging
from collections.abc import Callable

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bot.base.workers import Workers
from bot.settings import BadSettings
from bot.transport.admission import Admission
from bot.transport.guilds import Guilds
from db.connect import DatabaseProblem
from db.database import Database

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
"""A database that takes longer over one small write counts as down."""


class Health:
    def __init__(
        self,
        database: Database,
        guilds: Guilds,
        admission: Admission,
        workers: Workers,
        is_connected: Callable[[], bool],
    ) -> None:
        self._database = database
        self._is_connected = is_connected
        self._trial: asyncio.Task[bool] | None = None
        app = web.Application()
        app.add_routes([web.get("/health", self._check), web.get("/metrics", self._report)])
        self._runner = web.AppRunner(app, access_log=None)
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._endings = Counter(
            "cardnight_interactions", "Interactions, by ending", ["ending"], registry=registry
        )
        self._seconds = Histogram("cardnight_interaction_seconds", "Time to handle one", registry=registry)
        gauges = {
            "interactions_in_progress": ("Interactions being handled", lambda: admission.in_progress),
            "worker_jobs": ("Jobs in or waiting for the pool", lambda: workers.jobs),
            "servers": ("Servers on this process's shards", lambda: len(guilds.ids)),
        }
        for name, (meaning, reading) in gauges.items():
            Gauge(f"cardnight_{name}", meaning, registry=registry).set_function(reading)

    def count(self, ending: str, seconds: float) -> None:
        self._endings.labels(ending).inc()
        self._seconds.observe(seconds)

    async def listen(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise BadSettings(
                f"HEALTH_HOST and HEALTH_PORT: cannot listen on {host}:{port}: {error}"
            ) from error
        log.info("Health and metrics are at http://%s:%d/health and /metrics", host, port)

    async def close(self) -> None:
        if self._runner.server is not None:
            await self._runner.cleanup()

    async def _check(self, request: web.Request) -> web.Response:
        if self._trial is None or self._trial.done():  # callers share one, so none pile up behind a lock
            self._trial = asyncio.create_task(self._try_database())
        trial = self._trial
        await asyncio.wait([trial], timeout=PATIENCE_SECONDS)
        checks = {"gateway": self._is_connected(), "database": trial.done() and trial.result()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _try_database(self) -> bool:
        try:
            await self._database.check()
        except DatabaseProblem as error:
            log.warning("The health check failed. %s", error)
            return False
        return True

    async def _report(self, request: web.Request) -> web.Response:
        return web.Response(text=generate_latest(self._registry).decode())
