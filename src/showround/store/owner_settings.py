"""What the owner set in the console, by name."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, select

from showround.store.database import upsert
from showround.store.tables import owner_settings

MESSAGES_TO = "messages_to"
# The address of the person who chose that one.
MESSAGES_SET_BY = "messages_set_by"


def read(connection: Connection) -> dict[str, Any]:
    return {row.name: row.value for row in connection.execute(select(owner_settings))}


def send_messages_to(connection: Connection, email: str | None, set_by: str = "") -> None:
    save(connection, {MESSAGES_TO: email, MESSAGES_SET_BY: set_by})


def save(connection: Connection, values: Mapping[str, object]) -> None:
    """An empty value removes the setting. Those not named stay."""
    for name, value in sorted(values.items()):
        if value:
            insert = upsert(connection, owner_settings).values(name=name, value=value)
            connection.execute(
                insert.on_conflict_do_update(index_elements=["name"], set_={"value": insert.excluded.value})
            )
        else:
            connection.execute(delete(owner_settings).where(owner_settings.c.name == name))
