"""Alembic's entry point. It runs in the open transaction that `storage.migrations.schema` passes to it."""

from alembic import context

from storage.migrations.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
