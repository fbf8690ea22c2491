"""Join the pages of one file into a document."""

from formtree.assembly.build import assemble

__all__ = ["assemble"]
