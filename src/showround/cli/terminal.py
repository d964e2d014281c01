"""Terminal output and logs. Control characters are replaced, and secrets are redacted."""

import json
import logging
import re
from datetime import UTC, datetime

from showround.config.secrets import current_site, redact

# Control characters but for tab and newline, and the marks that reverse the direction of what follows.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = f"{record.levelname.title()}: " if record.levelno >= logging.WARNING else ""
        site = f"[{current_site()}] " if current_site() else ""
        return printable(redact(site + level + super().format(record)))


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            **({"hosted": current_site()} if current_site() else {}),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        # Before encoding, which would change how a secret with a quote in it is spelt.
        return json.dumps({key: redact(value) if isinstance(value, str) else value for key, value in line.items()})


def configure_logs(*, structured: bool = False, level: int = logging.WARNING) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if structured else PlainLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("showround").setLevel(level)
    logging.captureWarnings(True)
