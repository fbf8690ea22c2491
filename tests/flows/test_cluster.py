import json
import secrets
import sys
import tempfile

from tests.command import ISOLATED, PROJECT, run


def test_a_run_follows_a_growing_cluster_and_leaves_it_when_killed(isolation):
    program = [*ISOLATED, sys.executable, "-m", "tests.flows.two_nodes"]
    env = {"PYTHONPATH": PROJECT, "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # short, for Ray's sockets
        command = run(folder, folder, program=program, env=env)
    assert json.loads(command.stdout.splitlines()[-1]) == {
        "pages": 24,
        "downloads": [1, 1],
        "replica_outlived_rescale": True,
        "second_run": [0, 1],
        "warned_of_gpu": True,
        "gpus_per_replica": 1,
        "most_replicas": 2,
    }
