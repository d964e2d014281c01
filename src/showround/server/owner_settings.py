"""The settings that an owner makes in the console, laid over those of the config file."""

import logging
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from showround.config import Settings
from showround.config.tables import WidgetSettings
from showround.store.owner_settings import MESSAGES_TO

WIDGET_KEYS = ("name", "greeting", "ask_name", "accent", "questions")

logger = logging.getLogger(__name__)


def overlaid(file: Settings, chosen: Mapping[str, Any]) -> Settings:
    """An empty value leaves the file's. Raises `ValidationError` for what the config file could not hold either."""
    widget = file.widget.model_dump(exclude_unset=True) | {key: chosen[key] for key in WIDGET_KEYS if chosen.get(key)}
    timezone = Settings(timezone=chosen["timezone"]).timezone if chosen.get("timezone") else file.timezone
    return file.model_copy(update={"widget": WidgetSettings.model_validate(widget), "timezone": timezone})


def messages_to(file: Settings, chosen: Mapping[str, Any]) -> str | None:
    return chosen.get(MESSAGES_TO) or (file.contact.smtp.to if file.contact.smtp else None)


def overlaid_if_valid(file: Settings, stored: Mapping[str, Any]) -> Settings:
    """A stored value can stop being valid, as when a time zone is retired. It is left out, and the rest apply."""
    try:
        return overlaid(file, stored)
    except ValidationError as error:
        key = error.errors()[0]["loc"][0]
        logger.warning("The console's setting `%s` is no longer valid, so the config file's is used.", key)
        return overlaid_if_valid(file, {name: value for name, value in stored.items() if name != key})
