import signal

import pytest
import uvicorn

from showround.cli.launch import Supervisor, listen
from showround.errors import ShowroundError


def test_a_worker_that_cannot_start_is_a_failure(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    config = uvicorn.Config("absent_module:app", log_config=None, timeout_worker_healthcheck=20)
    with listen("127.0.0.1", 0, production=False) as listener, pytest.raises(ShowroundError, match="could not start"):
        Supervisor(config, [listener]).run()
