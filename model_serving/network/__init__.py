"""GraphLayoutLM: its configuration, inputs, backbone, layers and heads."""
