"""Imports Hugging Face's libraries with their telemetry off, and leaves the environment as it was."""

from formtree.environment import variables_kept
from formtree.privacy import telemetry_off

__all__ = [
    "AutoModel",
    "AutoTokenizer",
    "LoraConfig",
    "LoraLayer",
    "inject_adapter_in_model",
    "transformers_logging",
]

# huggingface_hub reads its switch on import. Importing torch's compiler sets the variable of its cache.
with telemetry_off(), variables_kept("TORCHINDUCTOR_CACHE_DIR"):
    from peft import LoraConfig, inject_adapter_in_model
    from peft.tuners.lora import LoraLayer
    from transformers import AutoModel, AutoTokenizer
    from transformers.utils import logging as transformers_logging
