"""The version of each stage. `extract --outdated` redoes a document from the first stage that has changed.

Raise a stage's version whenever the same input would give it another output.
The golden tests fail if you don't.
"""

from enum import StrEnum


class Stage(StrEnum):
    """In the order of the chain."""

    READ = "read"
    GRAPH = "graph"
    MODEL = "model"  # the network's code and the decoding; a checkpoint has a digest of its own
    TABLES = "tables"
    CORRECT = "correct"
    SPLIT = "split"
    ASSEMBLE = "assemble"  # also the typing of values
    RECORDS = "records"
    VALIDATE = "validate"
    STATUS = "status"


VERSIONS = {
    Stage.READ: 8,
    Stage.GRAPH: 1,
    Stage.MODEL: 4,
    Stage.TABLES: 8,
    Stage.CORRECT: 2,
    Stage.SPLIT: 3,
    Stage.ASSEMBLE: 6,
    Stage.RECORDS: 7,
    Stage.VALIDATE: 6,
    Stage.STATUS: 4,
}
