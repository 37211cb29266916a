"""The optional HTTP endpoint: `/health` for a supervisor, `/metrics` for Prometheus."""

import logging
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bot.settings import BadSettings
from db import installation
from db.connect import DatabaseProblem

if TYPE_CHECKING:
    from bot.app import Cardnight

log = logging.getLogger(__name__)


class Health:
    def __init__(self, bot: "Cardnight") -> None:
        self._bot = bot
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
            "interactions_in_progress": ("Interactions being handled", lambda: bot.gate.in_progress),
            "worker_jobs": ("Jobs in or waiting for the pool", lambda: bot.workers.jobs),
            "servers": ("Servers on this process's shards", lambda: len(bot.guilds)),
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
        except OSError as error:
            raise BadSettings(f"HEALTH_PORT: cannot listen on {host}:{port}: {error.strerror}") from error
        log.info("Health and metrics are at http://%s:%d/health and /metrics", host, port)

    async def close(self) -> None:
        if self._runner.server is not None:
            await self._runner.cleanup()

    async def _check(self, request: web.Request) -> web.Response:
        bot = self._bot
        checks = {"gateway": bot.is_ready() and bot.sweeper.is_connected, "database": True}
        try:
            await bot.database.read(lambda connection: installation.note(connection, ""))
        except DatabaseProblem:
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _report(self, request: web.Request) -> web.Response:
        return web.Response(text=generate_latest(self._registry).decode())
