"""Starts or finds a Prefect server, and defines the tasks that report to it."""
