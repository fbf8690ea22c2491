"""GraphLayoutLM, its heads, decoding, checkpoints and the Serve deployment."""
