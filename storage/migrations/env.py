"""Alembic's entry point. `storage.migrations.schema` lends it a connection that is inside a transaction."""

from alembic import context

from storage.migrations.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
