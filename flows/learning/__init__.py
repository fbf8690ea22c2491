"""Fine-tuning on approved documents."""

from flows.learning.comparison import Verdict
from flows.learning.launch import train_from_db

__all__ = ["Verdict", "train_from_db"]
