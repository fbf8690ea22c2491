"""The checks that run on every part. To add one, write its file and list it here."""

from formtree.checks import (
    amount_due,
    column_sums,
    due_date,
    line_sums,
    row_products,
    table_rows,
    tax_rates,
    total_sums,
)
from formtree.checks.check import Check

CHECKS: tuple[Check, ...] = (
    row_products.CHECK,
    line_sums.CHECK,
    column_sums.CHECK,
    total_sums.CHECK,
    tax_rates.CHECK,
    amount_due.CHECK,
    due_date.CHECK,
    table_rows.CHECK,
)
