import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from formtree.errors import SetupError
from storage.database import open_database
from storage.migrations import schema
from storage.tables import core as tables
from tests.servers import Postgres, free_port
from tests.stored import Writer, form, rows

VALUES = "value_number value_date value_checked currency"
LINES = "part_no line_no description product_code quantity unit unit_price tax_rate amount"
TAXES = "part_no line_no rate base amount"
PROMISED = {
    "documents": "sha256 status error page_count model_version run_id first_seen_at source_modified_at "
    "extracted_at",
    "pages": "page part_no text_source rotation text",
    "form_tree": f"entity_id page parent_id depth position label text path x0 y0 x1 y1 confidence {VALUES}",
    "fields": f"page question_id answer_id section question answer confidence table_no row_no {VALUES}",
    "unanswered": "page question_id section question has_ink",
    "item_tables": "table_no page kind title",
    "item_rows": "table_no row_no page kind description quantity unit_price amount currency confidence cells",
    "item_cells": f"table_no row_no column_no entity_id page column_name text confidence {VALUES}",
    "findings": "page entity_id rule severity message",
    "changes": "seq kind at",
    "parts": "part_no first_page last_page type_name status confidence",
    "checks": "part_no rule outcome message",
    "invoice_lines": LINES,
    "receipt_lines": LINES,
    "invoice_taxes": TAXES,
    "receipt_taxes": TAXES,
}


def test_the_relations_have_their_promised_columns(database):
    inspector = sa.inspect(database.engine)
    for relation, columns in PROMISED.items():
        assert {"uri", *columns.split()} <= {column["name"] for column in inspector.get_columns(relation)}


def test_the_migrations_build_the_tables_that_the_models_describe(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        return compare_metadata(context, tables.metadata)

    assert database.read(differences) == []
    migrations = ScriptDirectory(str(Path(schema.__file__).parent))
    assert migrations.get_current_head() == schema.REVISION


def test_several_runs_may_open_a_new_database_at_once(db):
    def open_and_count(_):
        with open_database(db) as database:
            return rows(database, "SELECT COUNT(*) FROM documents")

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(open_and_count, range(4))) == [[(0,)]] * 4


def test_upgrading_again_keeps_the_rows_and_a_users_own_view(database):
    Writer(database).store("/a", form())
    database.write(lambda c: c.exec_driver_sql("CREATE VIEW mine AS SELECT answer FROM fields"))
    database.write(schema.upgrade)
    assert rows(database, "SELECT * FROM mine") == [("Ada",)]


def test_a_database_of_a_later_release_is_refused(database, db):
    database.write(lambda c: c.exec_driver_sql(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer formtree"), open_database(db):
        pass


def test_a_users_own_view_is_never_replaced(tmp_path):
    with sqlite3.connect(tmp_path / "mine.db") as connection:
        connection.execute("CREATE VIEW pages AS SELECT 42")
    with pytest.raises(SetupError, match="named pages"), open_database(str(tmp_path / "mine.db")):
        pass
    assert connection.execute("SELECT * FROM pages").fetchall() == [(42,)]
    connection.close()


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("{folder}/missing/results.db", "no folder"),
        ("{folder}/letter.txt", "not a database"),
        ("{folder}", "unable to open"),
        ("mysql://user:hunter2@127.0.0.1/db", "not supported"),
        ("postgresql://user:hunter2@127.0.0.1:{port}/db", "Connection refused"),
        ("postgresql://user:hunter2@127.0.0.1:port/db", "not a valid URL"),
    ],
)
def test_a_bad_location_names_its_cause_but_no_password(tmp_path, location, cause):
    (tmp_path / "letter.txt").write_text("Dear Sir or Madam, " * 100)
    location = location.format(folder=tmp_path, port=free_port())
    with pytest.raises(SetupError, match=cause) as raised, open_database(location):
        pass
    assert "hunter2" not in str(raised.value) and "\n" not in str(raised.value)


def test_work_waits_for_a_database_that_restarts(require):
    require(Postgres.programs(), "PostgreSQL")
    with (
        Postgres() as server,
        open_database(server.new_database()) as database,
        ThreadPoolExecutor() as threads,
    ):
        writer = Writer(database)
        server.kill()
        storing = threads.submit(writer.store, "/a", form())
        with pytest.raises(TimeoutError):
            storing.result(timeout=0.5)
        server.start()
        storing.result()
        assert rows(database, "SELECT answer FROM fields") == [("Ada",)]
