"""Results as files: for a warehouse, a spreadsheet, another model, or a person."""
