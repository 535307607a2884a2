"""The hook that lets PyInstaller freeze a game with no flags."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Where our hook lies. PyInstaller finds this function by an entry point in pyproject.toml."""
    return [str(Path(__file__).parent)]
