"""The parts of `thumbstick web`: which files go in a site, writing it, and serving it."""

PORT = 8000  # where a site is served, unless the author names another
