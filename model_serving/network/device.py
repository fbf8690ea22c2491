"""Chooses the device and the precision in which the model runs."""

import torch

from formtree.errors import SetupError


def choose_device(name: str | None) -> torch.device:
    if name is None:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if name.startswith("cuda") and not torch.cuda.is_available():
        raise SetupError(f"The device {name} was asked for, but torch sees no GPU. Use cpu.")
    return torch.device(name)


def has_fast_bfloat16(device: torch.device) -> bool:
    """Return whether the device has bfloat16 instructions. Emulating them is far slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
