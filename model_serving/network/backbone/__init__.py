"""The pre-trained encoder: frozen, cut to its first layers, with small trained adapters."""
