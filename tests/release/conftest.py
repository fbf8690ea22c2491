from pathlib import Path

import pytest

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").iterdir())


@pytest.fixture(params=SNAPSHOTS, ids=lambda folder: folder.name)
def snapshot(request):
    """The folder that `write_snapshot.py` wrote for one release."""
    return request.param
