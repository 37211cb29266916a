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


class Metrics:
    def __init__(self, bot: "Cardnight") -> None:
        self.registry = registry = CollectorRegistry()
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


async def serve_health(bot: "Cardnight", host: str, port: int) -> web.AppRunner:
    async def health(request: web.Request) -> web.Response:
        checks = {"gateway": bot.is_ready() and bot.sweeper.is_connected, "database": True}
        try:
            await bot.database.read(lambda connection: installation.note(connection, ""))
        except DatabaseProblem:
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(text=generate_latest(bot.metrics.registry).decode())

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise BadSettings(f"HEALTH_PORT: cannot listen on {host}:{port}: {error.strerror}") from error
    log.info("Health and metrics are at http://%s:%d/health and /metrics", host, port)
    return runner
