"""Where documents come from: files, folders and S3. boto3 is loaded only when S3 is named."""

from formtree.errors import SetupError
from storage.sources import folder
from storage.sources.files import S3_SCHEME, Download, Source


def open_source(location: str, retry_seconds: float = 0) -> Source:
    """Raises `SetupError` unless the source can be listed."""
    if location.startswith(S3_SCHEME):
        from storage.sources.s3 import S3Source

        return S3Source(location, retry_seconds)
    if "://" in location:
        scheme = location.partition("://")[0]
        raise SetupError(f"{scheme}:// is not supported. A source is a file, a folder or s3://bucket/prefix.")
    return folder.FolderSource(location)


def download(uri: str) -> Download:
    if uri.startswith(S3_SCHEME):
        from storage.sources import s3

        return s3.download(uri)
    return folder.download(uri)


def to_uri(location: str) -> str:
    """The uri under which a file is stored, whether or not it still exists."""
    return location if location.startswith(S3_SCHEME) else folder.uri_of(str(folder.absolute(location)))
