import random
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import event

from storage.database import open_database
from storage.queue import jobs, runs
from storage.results.outcomes import Outcome
from storage.sources.files import Scope
from tests.stored import Writer, digest, form, listed, rows


def outcome(job, name="Ada"):
    return Outcome(job, job.file, digest(job.file.uri + name), form(name))


def test_runs_that_share_a_queue_do_each_file_once(database, db):
    files = [listed(f"/{number}") for number in range(40)]

    def work(_):
        done = []
        with open_database(db) as own:
            writer = Writer(own)
            writer.enqueue(*files)
            while claimed := writer.claim(3):
                writer.publish(*map(outcome, claimed))
                done += [job.file for job in claimed]
        return done

    with ThreadPoolExecutor(4) as threads:
        assert sorted(file for done in threads.map(work, range(4)) for file in done) == sorted(files)
    assert rows(database, "SELECT COUNT(*), COUNT(DISTINCT uri) FROM changes") == [(40, 40)]
    assert rows(database, "SELECT uri FROM queue") == []


def test_a_job_stays_with_a_living_run_until_it_ends(database):
    first, second = Writer(database), Writer(database)
    first.enqueue(listed("/a"))
    assert len(first.claim()) == 1
    assert second.claim() == []
    database.write(runs.end_run, first.run_id, runs.RunStatus.STOPPED, None)
    assert len(second.claim()) == 1


def test_a_run_that_lost_its_lease_can_no_longer_publish(database):
    late, other = Writer(database, lease_seconds=-1), Writer(database)
    late.enqueue(listed("/a"))
    (lost,), (taken,) = late.claim(), other.claim()
    assert rows(database, "SELECT status FROM runs ORDER BY run_id") == [("crashed",), ("running",)]
    database.write(runs.renew_lease, late.run_id, 60)
    late.publish(outcome(lost, "Late"))
    assert rows(database, "SELECT uri FROM documents") == []
    other.publish(outcome(taken))
    assert rows(database, "SELECT answer FROM fields_history") == [("Ada",)]


def test_a_claim_whose_answer_was_lost_is_made_again(database):
    writer = Writer(database)
    writer.enqueue(listed("/a"), listed("/b"))
    writer.claim()
    assert [job.file.uri for job in writer.claim(holding={"/a"})] == ["/b"]


def test_a_version_that_is_queued_during_the_work_is_not_dropped(database):
    writer = Writer(database)
    writer.enqueue(listed("/a", "v1"))
    (job,) = writer.claim()
    writer.enqueue(listed("/a", "v2"))
    writer.publish(outcome(job))
    assert [job.file.version for job in writer.claim()] == ["v2"]


def test_a_run_claims_only_within_its_sources(database):
    writer = Writer(database)
    inside = ["/in_%/a", "/in_%/é/😀", "/file1999"]
    writer.enqueue(*map(listed, [*inside, "/in_%box/a", "/inxy/a", "/IN_%/a", "/file1999.bak"]))
    scopes = [Scope("/in_%/", is_prefix=True), *(Scope(f"/file{n}", is_prefix=False) for n in range(2000))]
    assert sorted(job.file.uri for job in writer.claim(scopes=scopes)) == sorted(inside)


def test_scheduled_runs_never_overlap(database):
    def begin(sources, lease_seconds=60):
        return database.write(runs.begin_run, "schedule", sources, "model", lease_seconds, alone=True)

    assert begin("/in/", lease_seconds=-1)
    assert begin("/in/")
    assert begin("/in/") is None
    assert begin("/other/")


def test_a_run_claims_just_the_jobs_in_its_scopes(database):
    rng = random.Random(0)
    uris = {
        "/" + "".join(rng.choices(["a", "b", "é", " ", "/", "!/"], k=rng.randint(1, 4))) for _ in range(300)
    }
    Writer(database).enqueue(*map(listed, uris))
    for count in (1, 3, 50):
        scopes = [Scope(uri, is_prefix=rng.random() < 0.2) for uri in rng.sample(sorted(uris), 25)]
        wanted = [
            uri for uri in uris if any(one.covers(uri) or uri.startswith(one.uri + "!/") for one in scopes)
        ]
        writer, claimed = Writer(database), []
        while some := writer.claim(count, claimed, scopes):
            assert len(some) == min(count, len(wanted) - len(claimed))
            claimed += [job.file.uri for job in some]
        assert sorted(claimed) == sorted(wanted) and 25 <= len(wanted) < len(uris)
        database.write(runs.end_run, writer.run_id, runs.RunStatus.STOPPED, None)


def test_a_claim_takes_no_more_statements_among_thousands_of_scopes(database):
    def statements(connection, scopes):
        seen = []
        event.listen(connection, "before_cursor_execute", lambda *call: seen.append(call[2]))
        assert len(jobs.claim(connection, writer.run_id, scopes, 1)) == 1
        return len(seen)

    writer = Writer(database)
    writer.enqueue(listed("/1999"))
    scopes = [Scope(f"/{number}", is_prefix=False) for number in range(2000)]
    assert database.write(statements, scopes) <= database.write(statements, scopes[-1:])
