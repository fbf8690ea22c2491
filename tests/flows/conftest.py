import pytest

from tests.command import can_isolate


@pytest.fixture(scope="session")
def cached_model():
    """Downloads the backbone if need be, for runs that have no network."""
    from model_serving.predictor import Predictor

    Predictor.load()


@pytest.fixture(scope="session")
def isolation(require, cached_model):
    require(can_isolate(), "unshare and ip, and the right to make a network namespace")
