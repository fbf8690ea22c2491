"""The bundled checkpoints, and how a checkpoint is found, loaded and saved."""
