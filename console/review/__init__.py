"""The review page: a small JSON API, and static files that need no build step."""
