"""Turns files into pages, words and a layout graph in reading order."""
