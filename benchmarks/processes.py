"""Measures the time and memory of all of a command's processes."""

from contextlib import suppress

import psutil

from tests.command import Command

ROLES = {"ray::PageWorker": "workers", "ray::ServeReplica": "model", "server_process": "Prefect server"}


def role_of(command: Command, process: psutil.Process) -> str:
    if process == command.process:
        return "driver"
    title = " ".join(process.cmdline())
    return next((role for mark, role in ROLES.items() if mark in title), "Ray")


def megabytes(command: Command) -> dict[str, float]:
    """Return resident memory by role. Shared libraries count in each process, so the sum is too high."""
    used: dict[str, float] = {}
    for process in command.processes():
        with suppress(psutil.NoSuchProcess):
            role = role_of(command, process)
            used[role] = used.get(role, 0) + process.memory_info().rss / 2**20
    return used


def cpu_seconds(command: Command) -> dict[str, float]:
    used: dict[str, float] = {}
    for process in command.processes():
        with suppress(psutil.NoSuchProcess):
            role, times = role_of(command, process), process.cpu_times()
            used[role] = used.get(role, 0) + times.user + times.system
    return used


def cpu_each(command: Command, before: dict[str, float], count: int) -> dict[str, float]:
    """Return the CPU seconds by role since the reading `before`, divided by `count`."""
    return {role: (used - before.get(role, 0)) / count for role, used in cpu_seconds(command).items()}


def by_role(figures: dict[str, float], digits: int = 0) -> str:
    parts = ", ".join(f"{role} {figure:,.{digits}f}" for role, figure in sorted(figures.items()))
    return f"{sum(figures.values()):,.{digits}f} ({parts})"
