"""Finds what is not text on a page: check boxes, comb fields, rules and ink."""
