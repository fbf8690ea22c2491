"""Run the suite over a batch, and turn each failed row into a finding."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)

from flows.validation.facts import Fact
from flows.validation.rules import Rule, build_rules
from formtree.document import Document
from formtree.findings import Finding
from formtree.thresholds import Thresholds


class Validator:
    """Build one and keep it: the context and the suite cost far more than a validation."""

    def __init__(self, thresholds: Thresholds) -> None:
        self._rules = {rule.column: rule for rule in build_rules(thresholds)}
        config = DataContextConfig(
            store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        self._context = gx.get_context(project_config=config, mode="ephemeral")
        asset = self._context.data_sources.add_pandas("formtree").add_dataframe_asset("facts")
        self._batches = asset.add_batch_definition_whole_dataframe("batch")
        self._suite = gx.ExpectationSuite(
            name="documents", expectations=[rule.expectation for rule in self._rules.values()]
        )

    def validate(self, documents: Sequence[Document]) -> list[Document]:
        """The same documents, in order, each with the findings of its failed checks added."""
        if not documents:
            return []
        sources = dict.fromkeys(rule.source for rule in self._rules.values())
        facts = {
            source: [(index, fact) for index, document in enumerate(documents) for fact in source(document)]
            for source in sources
        }
        columns = {column: [fact for _, fact in facts[rule.source]] for column, rule in self._rules.items()}
        findings = [list(document.findings) for document in documents]
        for rule, row in self._failures(columns):
            index, fact = facts[rule.source][row]
            message = rule.message.format_map(fact)
            findings[index].append(
                Finding(rule.name, rule.severity, message, fact["page"], fact["entity_id"])
            )
        return [
            replace(document, findings=tuple(dict.fromkeys(found)))
            for document, found in zip(documents, findings, strict=True)
        ]

    def _failures(self, columns: dict[str, list[Fact]]) -> Iterator[tuple[Rule, int]]:
        # One frame, so one validation: shorter columns are padded with NULLs, which expectations skip.
        frame = pd.DataFrame({column: _series(column, facts) for column, facts in columns.items()})
        batch = self._batches.get_batch(batch_parameters={"dataframe": frame})
        results = batch.validate(self._suite, result_format="COMPLETE").results
        by_column = {
            result.expectation_config.kwargs["column"]: result
            for result in results
            if result.expectation_config
        }
        for column, rule in self._rules.items():
            result = by_column[column]
            rows = result.result.get("unexpected_index_list") or []
            if not result.success and not rows:
                raise RuntimeError(f"The check {rule.name} could not run: {result.exception_info}")
            for row in rows:
                yield rule, row


def _series(column: str, facts: Sequence[Fact]) -> "pd.Series":
    values = [fact[column] for fact in facts]
    if values and isinstance(values[0], str):
        return pd.Series(values, dtype=object)
    # A NaN would pass as a NULL. No check allows minus infinity.
    return pd.Series([-math.inf if math.isnan(value) else value for value in values], dtype=float)
