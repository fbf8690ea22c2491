import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap memory")

CAPPED = """
import mmap, time
from workers.actor import cap_memory

cap_memory(512)
kept = []
try:
    while len(kept) < 12:
        kept.append({take})
        time.sleep(0.3)
except (MemoryError, OSError):
    pass
print(len(kept))
"""


def hundreds_of_megabytes_taken(take):
    return int(subprocess.check_output([sys.executable, "-c", CAPPED.format(take=take)]))


def test_memory_that_is_used_ends_at_the_cap():
    assert 2 <= hundreds_of_megabytes_taken("b'x' * 100 * 2**20") <= 4


def test_memory_that_is_only_reserved_does_not_count():
    assert hundreds_of_megabytes_taken("mmap.mmap(-1, 100 * 2**20, mmap.MAP_PRIVATE)") == 12
