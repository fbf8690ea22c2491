"""Configures AWS clients, and translates their errors into ours."""

import functools
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import boto3
import botocore.exceptions as aws_errors
import botocore.session
import urllib3.exceptions
from botocore.config import Config
from botocore.credentials import CredentialProvider, Credentials, ReadOnlyCredentials

from formtree.errors import SetupError, TransientError

# boto3 retries only once. Longer waits are left to our own back-off, which logs what it waits for.
CLIENT_CONFIG = Config(
    connect_timeout=10, read_timeout=60, retries={"mode": "standard", "total_max_attempts": 2}
)

_TRANSIENT_CODES = {
    "RequestThrottled",
    "RequestTimeout",
    "SlowDown",
    "Throttling",
    "ThrottlingException",
    "KMSInternalException",
    "DependencyTimeoutException",
    "KeyUnavailableException",
}
_CONNECTION_ERRORS = (
    aws_errors.ConnectionError,
    aws_errors.HTTPClientError,
    aws_errors.IncompleteReadError,
    aws_errors.FlexibleChecksumError,
    urllib3.exceptions.HTTPError,
)
_ADDRESS_VARIABLES = (
    "AWS_ENDPOINT_URL",
    "AWS_ENDPOINT_URL_S3",
    "AWS_DEFAULT_REGION",
    "AWS_EC2_METADATA_DISABLED",
)


class Keys(NamedTuple):
    access_key: str
    secret_key: str
    token: str | None


_lent: list[Keys] = []  # in a worker of a cluster, the latest that the driver has sent


def new_session() -> boto3.Session:
    """Return a session that asks the cloud's metadata address for a role only if the user has allowed it.

    The choice is made on our own session, so that a host program keeps its instance role.
    """
    session = botocore.session.get_session()
    if os.environ.get("AWS_EC2_METADATA_DISABLED", "true").lower() == "true":
        session.get_component("credential_provider").remove("iam-role")
        session.set_config_variable("defaults_mode", "legacy")  # "auto" asks that address for the region
    session.get_component("credential_provider").providers.append(_DriverProvider())
    return boto3.Session(botocore_session=session)


def error_code(error: aws_errors.ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


def is_transient(error: aws_errors.ClientError) -> bool:
    status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
    return error_code(error).removeprefix("KMS.") in _TRANSIENT_CODES or status == 429 or status >= 500


@contextmanager
def translated_errors(subject: str) -> Iterator[None]:
    """Translate AWS errors into `SetupError` or `TransientError`. `subject` names the bucket or queue."""
    try:
        yield
    except (aws_errors.NoCredentialsError, aws_errors.PartialCredentialsError) as error:
        raise SetupError(
            f"No AWS credentials were found for {subject}. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, "
            "or AWS_PROFILE; for an EC2 instance role, set AWS_EC2_METADATA_DISABLED=false."
        ) from error
    except _CONNECTION_ERRORS as error:
        raise TransientError(f"The server of {subject} does not answer ({type(error).__name__}).") from error
    except aws_errors.ClientError as error:
        code = error_code(error)
        if is_transient(error):
            raise TransientError(f"The server of {subject} is busy ({code}).") from error
        raise SetupError(
            f"The request for {subject} was refused ({code}). Check the name, "
            "the AWS credentials and their permissions."
        ) from error
    except (aws_errors.BotoCoreError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise SetupError(f"{subject} cannot be used: {cause}. Check it and the AWS_ variables.") from error


def variables_for_workers() -> dict[str, str]:
    """Return the driver's addresses and its choice about instance roles."""
    return {name: os.environ[name] for name in _ADDRESS_VARIABLES if name in os.environ}


def adopt_variables(variables: Mapping[str, str]) -> None:
    """Set the driver's AWS variables in this worker, where they are unset."""
    for name, value in variables.items():
        os.environ.setdefault(name, value)


@functools.cache
def _own_credentials() -> Any:
    return new_session().get_credentials()


def current_keys() -> Keys | None:
    """Return the driver's keys as they are now. Those of a role are renewed before they expire."""
    with translated_errors("the cluster's workers"):
        found = _own_credentials()
        return Keys(*found.get_frozen_credentials()[:3]) if found else None


def lend_keys(keys: Keys) -> None:
    """Sign this worker's requests with the driver's keys, unless its node has credentials of its own."""
    _lent[:] = [keys]


class _DriversKeys(Credentials):
    def __init__(self) -> None:
        super().__init__(*_lent[0], method="driver")

    def get_frozen_credentials(self) -> ReadOnlyCredentials:
        return Credentials(*_lent[0]).get_frozen_credentials()


class _DriverProvider(CredentialProvider):
    METHOD = "driver"

    def load(self) -> Any:
        return _DriversKeys() if _lent else None
