"""What whoever hosts the bot can set. `.env.example` explains each setting."""

import os
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.base.decoding import decode
from games.errors import Unreadable

__all__ = ["Settings"]

_QUOTED = re.compile(r"""(["'])(?P<value>(?:(?!\1).)*)\1(\s+#.*)?""")


class BadSettings(Exception):
    """The message names each setting at fault, and never its value."""


class Settings(BaseSettings):
    """Read from the environment, unless given as arguments."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field("sqlite:///cardnight.db", repr=False)
    support_contact: str = Field("", max_length=200)
    tables_per_member: int = Field(5, ge=1, le=20)
    tables_per_server: int = Field(100, ge=1)
    workers: int = Field(min(4, os.cpu_count() or 1), ge=1, le=61)
    shard_count: int = Field(1, ge=1)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    https_proxy: SecretStr = SecretStr("")
    no_proxy: str = ""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _as_in_a_file(cls, given: dict[str, object]) -> dict[str, object]:
        """`docker run --env-file` keeps the quotes and spaces that reading `.env` takes off."""
        bare = {name: _unquoted(value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        token = token.strip("\"'“”<>").removeprefix("Bot ").strip()
        if not re.fullmatch("[!-~]*", token):
            raise ValueError("it holds a space or a character that no token has. Copy it again")
        return token

    @field_validator("https_proxy")
    @classmethod
    def _has_a_host(cls, proxy: SecretStr) -> SecretStr:
        address = proxy.get_secret_value()
        with suppress(ValueError):  # its message could hold the password
            parts = urlsplit(address if "://" in address else f"//{address}")
            if not address or (parts.hostname and parts.port != 0):
                return proxy
        raise ValueError("write it as http://user:password@host:port")

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> str:
        return str(level).upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        return ids.strip("[] ").replace(",", " ").split() if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if len(set(self.shard_ids) & set(range(self.shard_count))) != len(self.shard_ids):
            raise ValueError(f"SHARD_IDS must be different numbers below SHARD_COUNT ({self.shard_count})")
        return self


def _unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted["value"] if quoted else value).strip()


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment, then the file for whatever the environment leaves out."""
    try:
        text = decode(env_file.read_bytes()) if env_file.is_file() else ""
        from_file = {
            name.lower(): value
            for name, value in dotenv_values(stream=StringIO(text), interpolate=False).items()
            if value and not (os.environ.get(name.upper()) or os.environ.get(name.lower()))
        }
        return Settings(**{name: from_file[name] for name in from_file.keys() & Settings.model_fields})  # type: ignore[arg-type]
    except (OSError, Unreadable) as error:
        raise BadSettings(f"Cannot read {env_file}: {error}") from error
    except ValidationError as error:
        faults = (
            "".join(f"{name}: ".upper() for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise BadSettings("\n".join(faults) + f"\nMend it in {env_file} or the environment.") from None
