"""Items' vectors in pgvector. The tables are a cache that most owners never need, so no migration makes them."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

# How many rows the index looks at. It never returns more, and pgvector's own 40 misses too many of the nearest.
SEARCH_WIDTH = 200


@dataclass(frozen=True)
class VectorStore:
    """One table for each model, since a vector means nothing beside another model's."""

    model: str
    dimensions: int

    @property
    def table(self) -> str:
        return f"showround_vectors_{hashlib.sha256(self.model.encode()).hexdigest()[:12]}"

    def create(self, connection: Connection) -> None:
        connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector")
        connection.exec_driver_sql(
            f"CREATE TABLE IF NOT EXISTS {self.table} "
            f"(key bytea PRIMARY KEY, embedding halfvec({self.dimensions:d}) NOT NULL)"
        )
        connection.exec_driver_sql(
            f"CREATE INDEX IF NOT EXISTS {self.table}_near ON {self.table} USING hnsw (embedding halfvec_ip_ops)"
        )

    def keys(self, connection: Connection) -> set[bytes]:
        return set(connection.scalars(text(f"SELECT key FROM {self.table}")))

    def add(self, connection: Connection, vectors: Mapping[bytes, Sequence[float]]) -> None:
        insert = text(f"INSERT INTO {self.table} VALUES (:key, CAST(:embedding AS halfvec)) ON CONFLICT DO NOTHING")
        connection.execute(insert, [{"key": key, "embedding": json.dumps(row)} for key, row in vectors.items()])

    def remove(self, connection: Connection, keys: Collection[bytes]) -> None:
        connection.execute(text(f"DELETE FROM {self.table} WHERE key = ANY(:keys)"), {"keys": list(keys)})

    def nearest(self, connection: Connection, vector: Sequence[float], limit: int) -> list[bytes]:
        """The vectors have length 1, so the inner product orders them as the cosine does."""
        connection.exec_driver_sql(f"SET LOCAL hnsw.ef_search = {SEARCH_WIDTH}")
        query = text(f"SELECT key FROM {self.table} ORDER BY embedding <#> CAST(:vector AS halfvec) LIMIT :limit")
        return list(connection.scalars(query, {"vector": json.dumps(vector), "limit": limit}))


def share_extension(connection: Connection) -> None:
    """For a site with a schema of its own: a database has one copy of pgvector, which all sites must see."""
    connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
    connection.exec_driver_sql(
        "SELECT set_config('search_path', current_setting('search_path') || ', ' || extnamespace::regnamespace, true) "
        "FROM pg_extension WHERE extname = 'vector'"
    )


def has_pgvector(connection: Connection) -> bool:
    """Installed in this database, or available to a role that may install it."""
    query = text(
        "SELECT installed_version IS NOT NULL OR current_setting('is_superuser')::boolean "
        "FROM pg_available_extensions WHERE name = 'vector'"
    )
    return bool(connection.scalar(query))
