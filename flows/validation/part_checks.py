"""Gives each registered check of `formtree.checks` its expectation in the suite."""

from flows.validation.rules import Rule, between
from formtree.checks import registry


def check_rules() -> list[Rule]:
    """Return one rule for each check: no comparison may leave a gap."""
    return [
        Rule(each.rule, each.severity, between(f"{each.rule}_gap", 0, 0), "{message}")
        for each in registry.CHECKS
    ]
