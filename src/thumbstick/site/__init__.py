"""The parts of `thumbstick web`: which files go in a site, writing it, and serving it."""
