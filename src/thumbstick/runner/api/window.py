def install() -> None:
    """The page installs `Window` by itself."""
