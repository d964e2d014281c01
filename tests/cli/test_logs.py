import json
import logging
import sys

import pytest

from showround.cli.terminal import JsonLines, PlainLines
from showround.config.secrets import read_secret


def record(message, **fields):
    return logging.makeLogRecord({"msg": message, "levelno": logging.WARNING, "levelname": "WARNING", **fields})


@pytest.mark.parametrize("lines", [PlainLines(), JsonLines()])
def test_secrets_are_blanked_in_messages_and_tracebacks(lines, monkeypatch):
    monkeypatch.setenv("SOME_KEY", ' sk-"quoted"-hunter2\r\n')
    key = read_secret("SOME_KEY")
    try:
        raise ValueError(key)
    except ValueError:
        line = lines.format(record(f"{key} at postgresql://me:p@ss0rd@db/name", exc_info=sys.exc_info()))
    assert "hunter2" not in line
    assert "ss0rd" not in line
    assert "*** at postgresql://me:***@db/name" in line


def test_a_structured_line_is_one_json_object_with_its_fields():
    line = JsonLines().format(record("two\nlines", fields={"ms": 3}))
    assert "\n" not in line
    assert json.loads(line).items() >= {"level": "warning", "message": "two\nlines", "ms": 3}.items()


def test_a_plain_line_cannot_drive_the_terminal():
    assert PlainLines().format(record("\x1b[2Jhello")) == "Warning: \ufffd[2Jhello"
