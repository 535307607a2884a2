from rigs.in_page import desk, in_page  # noqa: F401
