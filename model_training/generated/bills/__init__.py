"""Seeded invoices, credit notes and receipts with their answers, and the documents that resemble them."""
