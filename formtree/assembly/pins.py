"""Restore the parents that a reviewer chose, in place of those that assembly has inferred."""

from collections.abc import Sequence

from formtree.assembly.draft import DraftPage


def restore_pinned_parents(draft_pages: Sequence[DraftPage]) -> None:
    """Move each entity that has a pinned parent under that parent."""
    nodes = [node for draft_page in draft_pages for node in draft_page.nodes]
    pinned = [(node, node.predicted.pinned_parent) for node in nodes if node.predicted.pinned_parent]
    if not pinned:
        return
    owners = {(node.page, word): node for node in nodes for word in node.predicted.words}
    for node, pin in pinned:
        # The split stage assembles single pages, so a parent on another page may be missing.
        parent = None if pin.page is None else owners.get((pin.page, pin.word))
        if parent and node in parent.ancestors():
            parent.parent = node.parent
        node.move_under(parent)
        node.link_confidence = node.predicted.link_confidence
