"""Read-only queries for the status report and for exports."""
