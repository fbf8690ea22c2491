"""Configures AWS clients, and translates their errors into ours."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import boto3
import botocore.exceptions as aws_errors
import botocore.session
import urllib3.exceptions
from botocore.config import Config

from formtree.errors import SetupError, TransientError

# boto3 retries only once. Longer waits are left to our own back-off, which logs what it waits for.
CLIENT_CONFIG = Config(
    connect_timeout=10, read_timeout=60, retries={"mode": "standard", "total_max_attempts": 2}
)

_TRANSIENT_CODES = {"RequestThrottled", "RequestTimeout", "SlowDown", "Throttling", "ThrottlingException"}
_CONNECTION_ERRORS = (
    aws_errors.ConnectionError,
    aws_errors.HTTPClientError,
    aws_errors.IncompleteReadError,
    aws_errors.FlexibleChecksumError,
    urllib3.exceptions.HTTPError,
)
_ADDRESS_VARIABLES = ("AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3", "AWS_DEFAULT_REGION")
_KEY_VARIABLES = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")


def new_session() -> boto3.Session:
    """Return a session that asks the cloud's metadata address for a role only if the user has allowed it.

    The choice is made on our own session, so that a host program keeps its instance role.
    """
    session = botocore.session.get_session()
    if os.environ.get("AWS_EC2_METADATA_DISABLED", "true").lower() == "true":
        session.get_component("credential_provider").remove("iam-role")
        session.set_config_variable("defaults_mode", "legacy")  # "auto" asks that address for the region
    return boto3.Session(botocore_session=session)


def error_code(error: aws_errors.ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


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
        code, status = error_code(error), error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
        if code in _TRANSIENT_CODES or status == 429 or status >= 500:
            raise TransientError(f"The server of {subject} is busy ({code}).") from error
        raise SetupError(
            f"The request for {subject} was refused ({code}). Check the name, "
            "the AWS credentials and their permissions."
        ) from error
    except (aws_errors.BotoCoreError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise SetupError(f"{subject} cannot be used: {cause}. Check it and the AWS_ variables.") from error


def variables_for_workers() -> dict[str, str]:
    return {name: os.environ[name] for name in _ADDRESS_VARIABLES + _KEY_VARIABLES if name in os.environ}


def adopt_variables(variables: Mapping[str, str]) -> None:
    """Set the driver's AWS variables in this worker, where they are unset.

    A node that has its own access key keeps all its own credentials.
    """
    has_keys = "AWS_ACCESS_KEY_ID" in os.environ
    for name, value in variables.items():
        if not (has_keys and name in _KEY_VARIABLES):
            os.environ.setdefault(name, value)
