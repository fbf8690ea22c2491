"""`formtree train --from-db`, as the function `train_from_db` and as the Prefect flow `train_flow`."""

from flows.learning import train_from_db
from flows.learning.flow import train_flow

__all__ = ["train_flow", "train_from_db"]
