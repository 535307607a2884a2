"""What several tests share. The rigs, which drive real engines, have a folder of their own."""

from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
SAMPLES = ROOT / "tests/samples"
