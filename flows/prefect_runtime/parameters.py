"""Passes secrets and open objects to a flow. They cannot be parameters, which Prefect's server sees."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from prefect.blocks.system import Secret

from formtree.errors import SetupError
from formtree.settings import Settings, load_settings

T = TypeVar("T")


def flow_settings(db_block: str | None, **options: Any) -> Settings:
    """Load the settings, with the database's URL from the Secret block named `db_block`, if one is named."""
    if db_block is None:
        return load_settings(**options)
    try:
        secret: Any = Secret.load(db_block, _sync=True)  # type: ignore[call-arg]
    except ValueError as error:
        raise SetupError(
            f"Prefect has no Secret block named {db_block!r}. Save the database's URL in one."
        ) from error
    return load_settings(db=secret.get(), **options)


@contextmanager
def providing(variable: ContextVar[T], value: T) -> Iterator[None]:
    """Hand a value, such as an open run, to the flow that is called inside the context."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
