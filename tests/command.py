"""Runs the `formtree` command as a user does, and keeps track of the processes that it starts."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from formtree.errors import SetupError
from formtree.privacy import QUIET_ENVIRONMENT
from storage.database import open_database
from tests.servers import PATIENCE_SECONDS, wait_for
from tests.stored import rows

FORMTREE = Path(sys.executable).with_name("formtree")
PROJECT = Path(__file__).parent.parent
# In a network of its own that has only loopback, so that nothing can leave the machine whatever it tries.
ISOLATED = [
    "unshare",
    *([] if os.geteuid() == 0 else ["--map-root-user"]),
    *("--net", "sh", "-c", 'ip link set lo up && exec "$@"', "isolated"),
]


def can_isolate():
    with suppress(OSError):
        return subprocess.run([*ISOLATED, "true"], capture_output=True).returncode == 0


def query(db, sql):
    """No rows while the database does not exist yet."""
    try:
        with open_database(str(db), create=False) as database:
            return rows(database, sql)
    except SetupError as error:
        if not re.search("no database at|no results yet", str(error)):
            raise
        return []


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


class Command:
    """Starts at once, in `folder`. As a context, it leaves no process behind."""

    def __init__(self, folder, *arguments, env=None, program=(FORMTREE,)):
        self._output = [tempfile.NamedTemporaryFile() for _ in range(2)]  # noqa: SIM115
        # The product must turn telemetry off by itself, so the tests' own switches are not passed on.
        inherited = {name: value for name, value in os.environ.items() if name not in QUIET_ENVIRONMENT}
        variables = inherited | {"FORMTREE_HOME": str(Path(folder) / "home")} | (env or {})
        self.process = psutil.Popen(
            [str(part) for part in (*program, *arguments)],
            cwd=folder,
            env={name: str(value) for name, value in variables.items() if value is not None},
            stdin=subprocess.DEVNULL,
            stdout=self._output[0],
            stderr=self._output[1],
            start_new_session=True,
        )
        self._seen = {self.process}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    @property
    def stdout(self):
        return Path(self._output[0].name).read_text()

    @property
    def stderr(self):
        return Path(self._output[1].name).read_text()

    def processes(self, title=""):
        """The living ones among all that were ever seen below it."""
        with suppress(psutil.NoSuchProcess):
            self._seen.update(self.process.children(recursive=True))
        found = []
        for process in filter(is_alive, self._seen):
            with suppress(psutil.NoSuchProcess):
                if title in " ".join(process.cmdline()):
                    found.append(process)
        return found

    def has_ended(self):
        self.processes()
        return not is_alive(self.process)

    def wait(self, seconds=2 * PATIENCE_SECONDS):
        """The exit code."""
        wait_for(self.has_ended, "the command to end", seconds, pause=0.5)
        return self.process.wait()

    def wait_until(self, condition, what, pause=0.5):
        def holds():
            has_ended, result = self.has_ended(), condition()
            assert result or not has_ended, f"It ended before {what}:\n{self.stderr}"
            return result

        return wait_for(holds, what, 2 * PATIENCE_SECONDS, pause)

    def press_ctrl_c(self):
        """A terminal signals the whole process group."""
        self.processes()
        os.killpg(self.process.pid, signal.SIGINT)

    def send(self, signal_number):
        self.processes()
        self.process.send_signal(signal_number)

    def wait_for_no_process(self, seconds=120):
        wait_for(lambda: not self.processes(), "its processes to end", seconds)


def run(folder, *arguments, expect=0, **options):
    with Command(folder, *arguments, **options) as command:
        assert command.wait() == expect, command.stderr
        command.wait_for_no_process()
    return command
