"""Run by Alembic, on the connection that `store.schema` has locked."""

from alembic import context

from showround.store.database import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
