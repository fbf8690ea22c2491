"""Objects on S3, or on any server that speaks its protocol."""

import functools
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boto3.exceptions import S3UploadFailedError
from botocore.exceptions import ClientError

from formtree.errors import SetupError, TransientError
from formtree.retries import retrying
from storage.sources.aws import CLIENT_CONFIG, error_code, is_transient, new_session, translated_errors
from storage.sources.files import S3_SCHEME, FileGone, NoAccess, Readable, Scope, SourceFile

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client
    from mypy_boto3_s3.type_defs import ListObjectsV2OutputTypeDef, ObjectTypeDef

# Error codes that concern one object, not the whole bucket.
_OBJECT_REFUSALS = {
    "AccessDenied": "Access to the object is denied. It needs s3:GetObject, and with KMS also kms:Decrypt.",
    "InvalidObjectState": "The object is archived. Restore it first.",
    "InvalidRequest": "The object cannot be downloaded; it may be encrypted with a customer's key.",
}
_FIRST_CONTACT_SECONDS = 5  # a wrong address should fail quickly


@functools.cache
def _client() -> "S3Client":
    return new_session().client("s3", config=CLIENT_CONFIG)


def _split(uri: str) -> tuple[str, str]:
    """Return the bucket and the key. A URL parser would misread `?`, `#` and `%` in a key."""
    bucket, _, key = uri.removeprefix(S3_SCHEME).partition("/")
    return bucket, key


class S3Source:
    """The objects at an S3 uri.

    `s3://bucket/name` means the folder of that name, or else the object, or else every key with that prefix.
    """

    def __init__(self, location: str, retry_seconds: float) -> None:
        self._bucket, key = _split(location)
        self._retry_seconds = retry_seconds
        self._root = f"{S3_SCHEME}{self._bucket}/"
        try:
            self.scope = self._find_scope(key)
        except TransientError as error:
            raise SetupError(f"{error} Check AWS_ENDPOINT_URL and the network.") from error

    def _find_scope(self, key: str) -> Scope:
        folder = key if not key or key.endswith("/") else f"{key}/"
        if self._first_key(folder) is not None or folder == key:
            return Scope(self._root + folder, is_prefix=True)
        return Scope(self._root + key, is_prefix=self._first_key(key) != key)

    def _first_key(self, prefix: str) -> str | None:
        retry = retrying(min(self._retry_seconds, _FIRST_CONTACT_SECONDS))
        found = retry(_first_object, self._bucket, prefix)
        return found["Key"] if found else None

    def _list(self, **request: Any) -> "ListObjectsV2OutputTypeDef":
        with translated_errors(self._root + request["Prefix"]):
            return _client().list_objects_v2(Bucket=self._bucket, **request)

    def files(self) -> Iterator[SourceFile]:
        request = {"Prefix": _split(self.scope.uri)[1]}
        while True:
            page = retrying(self._retry_seconds)(self._list, **request)
            files = (_describe(self._bucket, entry) for entry in page.get("Contents", ()))
            yield from (file for file in files if self.scope.covers(file.uri))
            if not page["IsTruncated"] or not self.scope.is_prefix:
                return
            request["ContinuationToken"] = page["NextContinuationToken"]


@contextmanager
def download(uri: str) -> Iterator[tuple[SourceFile, Readable]]:
    bucket, key = _split(uri)
    with translated_errors(uri):
        try:
            answer = _client().get_object(Bucket=bucket, Key=key)
        except ClientError as error:
            # If the role may list only one prefix, AWS reports a missing key as AccessDenied.
            is_denied = error_code(error) == "AccessDenied"
            if error_code(error) == "NoSuchKey" or (is_denied and look_up(uri) is None):
                raise FileGone(uri) from error
            if refusal := _refusal(error):
                raise NoAccess(refusal) from error
            raise
        with closing(answer["Body"]) as body:
            version = answer["ETag"].strip('"')
            yield SourceFile(uri, version, answer["ContentLength"], answer["LastModified"]), body


def _refusal(error: ClientError) -> str | None:
    """Return why this one object cannot be had, or None if the error may concern the whole bucket."""
    code = error_code(error)
    if code.startswith("KMS.") and not is_transient(error):
        return f"Its KMS key cannot be used ({code}). It may be disabled or deleted."
    if code == "AccessDenied" and "kms" in error.response.get("Error", {}).get("Message", "").lower():
        return "Access to its KMS key is denied. Allow kms:Decrypt on that key."
    return _OBJECT_REFUSALS.get(code)


def look_up(uri: str) -> SourceFile | None:
    """Return the object's current version, or None. It uses a listing, which needs no right to download."""
    bucket, key = _split(uri)
    found = _first_object(bucket, key)
    return _describe(bucket, found) if found and found["Key"] == key else None


def _first_object(bucket: str, prefix: str) -> "ObjectTypeDef | None":
    """Return the first object with the prefix. Among many deleted versions, pages may be empty before it."""
    request: dict[str, Any] = {"Bucket": bucket, "Prefix": prefix, "MaxKeys": 1}
    while True:
        with translated_errors(f"{S3_SCHEME}{bucket}/{prefix}"):
            page = _client().list_objects_v2(**request)
        if page.get("Contents") or not page.get("IsTruncated"):
            return next(iter(page.get("Contents", ())), None)
        request |= {"ContinuationToken": page["NextContinuationToken"], "MaxKeys": 1000}


def is_empty(uri: str) -> bool:
    return _first_object(*_split(uri)) is None


def upload(path: Path, uri: str) -> None:
    with translated_errors(uri):
        try:
            _client().upload_file(str(path), *_split(uri))
        except S3UploadFailedError as error:
            raise error.__context__ or error from None


def _describe(bucket: str, entry: "ObjectTypeDef") -> SourceFile:
    uri = f"{S3_SCHEME}{bucket}/{entry['Key']}"
    return SourceFile(uri, entry["ETag"].strip('"'), entry["Size"], entry["LastModified"])
