"""A private PostgreSQL on loopback, and a `database` fixture that runs a test on both it and SQLite."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import make_url

from showround.store.database import Database
from tests.servers import wait_until
from tests.services import free_port, program


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a server where the tests may create databases: SHOWROUND_TEST_POSTGRES, or one of their own."""
    if url := os.environ.get("SHOWROUND_TEST_POSTGRES"):
        yield url
        return
    programs, port = _programs(), str(free_port())
    with tempfile.TemporaryDirectory() as folder:
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        quietly = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        options = ["--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "--username=postgres"]
        subprocess.run([programs / "initdb", *options, "data"], check=True, **quietly)
        start = [programs / "postgres", "-F", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        with subprocess.Popen(start, **quietly) as server:
            try:
                is_ready = [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", port]
                wait_until(lambda: subprocess.run(is_ready).returncode == 0)
                yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
            finally:
                server.send_signal(signal.SIGQUIT)


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield make_url(postgres_server).set(database=name).render_as_string(hide_password=False)
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
def database(database_url, tmp_path):
    database = Database(database_url, tmp_path)
    with database.pooled():
        yield database


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return Path(program("initdb", *debian)).resolve().parent
