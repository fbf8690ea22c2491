import pytest

from workers.reader import PageReader


@pytest.fixture(scope="session")
def reader():
    return PageReader()


@pytest.fixture
def read(reader, tmp_path):
    """Reads a page from a PDF's bytes, or from an image that is saved with Pillow's options."""

    def read(content, number=1, name="page", **options):
        path = tmp_path / name
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            content.save(path, **{"format": "PNG", **options})
        return reader.read(path, number)

    return read
