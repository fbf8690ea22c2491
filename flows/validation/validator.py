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

from flows.validation.column_rules import COLUMN_RULE_PREFIX, COLUMN_RULES, column_facts
from flows.validation.rules import FactSource, Rule, build_rules
from formtree.checks.facts import Fact
from formtree.document import Document
from formtree.document_types.definition import DocumentType
from formtree.document_types.loading import shipped_types
from formtree.document_types.records import ReadPart, read_parts, with_records
from formtree.findings import Finding, Severity
from formtree.thresholds import Thresholds


class Validator:
    """Build one and keep it: the context and the suite cost far more than a validation."""

    def __init__(self, thresholds: Thresholds) -> None:
        self._rules = [*build_rules(thresholds), *COLUMN_RULES]
        config = DataContextConfig(
            store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        self._context = gx.get_context(project_config=config, mode="ephemeral")
        asset = self._context.data_sources.add_pandas("formtree").add_dataframe_asset("facts")
        self._batches = asset.add_batch_definition_whole_dataframe("batch")
        self._suite = _suite("documents", self._rules)
        self._column_suite = _suite("columns", COLUMN_RULES)

    def validate(
        self, documents: Sequence[Document], types: Sequence[DocumentType] | None = None
    ) -> list[Document]:
        """The same documents, in order, with their records and the findings of their failed checks.

        Every publication passes through here. By default, the types are the shipped ones.
        """
        return self._check(documents, shipped_types() if types is None else types, self._rules, self._suite)

    def retype(self, documents: Sequence[Document], types: Sequence[DocumentType]) -> list[Document]:
        """For stored documents: only their records, and the findings about those, are made anew."""
        return self._check(documents, types, COLUMN_RULES, self._column_suite)

    def _check(
        self,
        documents: Sequence[Document],
        types: Sequence[DocumentType],
        rules: Sequence[Rule],
        suite: gx.ExpectationSuite,
    ) -> list[Document]:
        if not documents:
            return []
        facts: dict[FactSource | None, list[tuple[int, Fact]]] = {rule.source: [] for rule in rules}
        typed, findings = [], []
        for index, document in enumerate(documents):
            parts, failures = _read_parts(document, types)
            kept = (each for each in document.findings if not each.rule.startswith(COLUMN_RULE_PREFIX))
            findings.append([*kept, *failures])
            typed.append(with_records(document, parts, types))
            for source, rows in facts.items():
                rows += (
                    (index, fact) for fact in (source(document) if source else column_facts(document, parts))
                )
        columns = {rule.column: [fact for _, fact in facts[rule.source]] for rule in rules}
        for rule, row in self._failures(columns, rules, suite):
            index, fact = facts[rule.source][row]
            severity, message = fact.get("severity", rule.severity), rule.message.format_map(fact)
            findings[index].append(Finding(rule.name, severity, message, fact["page"], fact["entity_id"]))
        return [
            replace(document, findings=tuple(dict.fromkeys(found)))
            for document, found in zip(typed, findings, strict=True)
        ]

    def _failures(
        self, columns: dict[str, list[Fact]], rules: Sequence[Rule], suite: gx.ExpectationSuite
    ) -> Iterator[tuple[Rule, int]]:
        # One frame, so one validation: shorter columns are padded with NULLs, which expectations skip.
        frame = pd.DataFrame({column: _series(column, facts) for column, facts in columns.items()})
        batch = self._batches.get_batch(batch_parameters={"dataframe": frame})
        results = batch.validate(suite, result_format="COMPLETE").results
        by_column = {
            result.expectation_config.kwargs["column"]: result
            for result in results
            if result.expectation_config
        }
        for rule in rules:
            result = by_column[rule.column]
            rows = result.result.get("unexpected_index_list") or []
            if not result.success and not rows:
                raise RuntimeError(f"The check {rule.name} could not run: {result.exception_info}")
            for row in rows:
                yield rule, row


def _read_parts(document: Document, types: Sequence[DocumentType]) -> tuple[list[ReadPart], list[Finding]]:
    try:
        return read_parts(document, types), []
    except Exception as error:  # it must not cost the batch, and its message may quote the document
        message = f"Reading its named columns ended in an unexpected {type(error).__name__}."
        return [], [Finding("column_failure", Severity.ERROR, message)]


def _suite(name: str, rules: Sequence[Rule]) -> gx.ExpectationSuite:
    return gx.ExpectationSuite(name=name, expectations=[rule.expectation.copy() for rule in rules])


def _series(column: str, facts: Sequence[Fact]) -> "pd.Series":
    values = [fact[column] for fact in facts]
    if values and isinstance(values[0], str):
        return pd.Series(values, dtype=object)
    # A NaN would pass as a NULL. No check allows minus infinity.
    return pd.Series([-math.inf if math.isnan(value) else value for value in values], dtype=float)
