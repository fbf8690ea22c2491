"""Kills real processes at random points of claiming, publishing, correcting, pruning and forgetting.

    python -m tests.crashes DB KILLS [SEED]

Each round works through the same steps on files of its own. A forked process takes the steps, and is killed
just before or after one of its statements or commits. The next one starts at the step that was not finished.
Stored pages stand in for OCR and the model. Every round must end with the rows of the undisturbed first one.
"""

import datetime
import os
import random
import signal
import sys
import traceback
from collections import Counter

import sqlalchemy as sa

from formtree.corrections import Edit, Kind
from storage.database import open_database
from storage.queue import jobs
from storage.results.corrections import load_history
from storage.results.erasure import erase_traces
from storage.results.outcomes import Extracted, Outcome
from storage.results.removal import forget_some, prune_some
from storage.results.types import load_types
from storage.review.reviews import find_source
from storage.review.steps import has_step
from storage.sources.files import Scope
from tests.reviewed import Reviewer, chain, misread_order
from tests.sketch import named
from tests.stored import Writer, digest, listed, rows

QUERIES = [
    "uri, status, approved_by FROM documents",
    "uri, question, answer FROM fields",
    "uri, row_no, amount FROM item_rows",
    "uri, kind, new_value, corrected_by FROM corrections",
    "uri, kind FROM changes",
    "uri, superseded_at IS NULL FROM extractions",
    "uri FROM queue",
]
UNSEEN = "SELECT COUNT(*) FROM ft_content WHERE sha256 NOT IN (SELECT sha256 FROM extractions)"


def extract(database, folder, version, names):
    writer = Writer(database, lease_seconds=0)  # so that the next process takes its claims at once
    writer.enqueue(*database.read(jobs.unknown_versions, [listed(folder + name, version) for name in names]))
    while claimed := writer.claim(2):
        outcomes = []
        for job in claimed:
            content = job.file.uri + job.file.version[0]  # "1" and "1 again" have the same bytes
            pages = (misread_order(content.removeprefix(folder)).page(),)
            history, types = database.read(load_history, digest(content)), database.read(load_types)
            document = chain().rebuild(pages, types, None, history.corrections)
            outcomes.append(
                Outcome(
                    job,
                    job.file,
                    digest(content),
                    Extracted(document, (pages[0][0],), True, pages, history.revision),
                )
            )
        writer.publish(*outcomes)


def correct(database, folder, name, approve=False):
    clerk = Reviewer(database)
    seen, request_id = clerk.look(database.read(find_source, folder + name)), str(approve)
    if database.read(has_step, seen.sha256, request_id):
        return
    if approve:
        clerk.service.approve(seen, "Grace", request_id)
    else:
        edit = Edit(Kind.TEXT, named(seen.document, "12.5O").entity_id, "12.50")
        clerk.service.correct(seen, edit, "Grace", request_id)


def prune(database, _folder):
    while database.write(prune_some, datetime.timedelta(0)):
        pass


def forget(database, folder, name):
    while database.write(forget_some, Scope(folder + name, is_prefix=False)):
        pass
    erase_traces(database, ())


STEPS = [
    (extract, "1", "abcd"),
    (correct, "a"),
    (correct, "b"),
    (correct, "b", True),
    (correct, "d"),
    (extract, "2", "ac"),
    (prune,),
    (extract, "1 again", "a"),  # its correction must come back with its old bytes
    (forget, "d"),
    (prune,),
]


def take_step(db, folder, number, countdown):
    """Run one step in a process of its own. Return whether it lived to finish."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL), f"Step {number} failed."
        return status == 0

    def tick(*_, **__):
        nonlocal countdown
        countdown -= 1
        if countdown == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        with open_database(db) as database:
            for event in ("before_cursor_execute", "after_cursor_execute", "commit", "checkin"):
                sa.event.listen(database.engine, event, tick)
            step, *arguments = STEPS[number]
            step(database, folder, *arguments)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def stored_rows(db, folder):
    with open_database(db) as database:
        assert rows(database, UNSEEN) == [(0,)]
        found = (rows(database, f"SELECT {query} WHERE uri LIKE '{folder}%'") for query in QUERIES)
        return [Counter((row[0].removeprefix(folder), *row[1:]) for row in each) for each in found]


def main(db, wanted_kills, seed):
    rng, kills = random.Random(seed), Counter()
    chain().check(
        [chain().rebuild([misread_order().page()], (), None, ())], ()
    )  # loaded once, before the forks
    for number in range(len(STEPS)):
        take_step(db, "/0/", number, countdown=-1)
    undisturbed, rounds = stored_rows(db, "/0/"), 0
    assert {row[0] for row in undisturbed[1] if row[2] == "12.50"} == {"a", "b"}
    while kills.total() < wanted_kills:
        rounds += 1
        for number, (step, *_) in enumerate(STEPS):
            reach = 250 if step is extract else 120 if step is correct else 30  # about its number of points
            for _ in range(rng.randint(1, 5)):
                if take_step(db, f"/{rounds}/", number, rng.randint(1, reach)):
                    break
                kills[step.__name__] += 1
            else:
                take_step(db, f"/{rounds}/", number, countdown=-1)
        assert stored_rows(db, f"/{rounds}/") == undisturbed, f"Round {rounds} differs."
    print(f"{kills.total()} kills in {rounds} rounds {dict(kills)}: the rows equal an undisturbed round's")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 0)
