"""Switches that keep our libraries from reporting to their vendors. They are read at import."""

import os

_QUIET_ENVIRONMENT = {
    "DO_NOT_TRACK": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "RAY_USAGE_STATS_ENABLED": "0",
    # Under `uv run`, Ray would upload the whole working folder to the cluster.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
}


def disable_telemetry() -> None:
    os.environ.update(_QUIET_ENVIRONMENT)
    # Credential look-up probes the cloud metadata address unless the user asks for instance roles.
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
