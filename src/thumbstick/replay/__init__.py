"""Recording frames, and playing them back exactly."""

from thumbstick.replay.playback import Playback
from thumbstick.replay.reading import Replay, Tick
from thumbstick.replay.recording import Recording
from thumbstick.replay.session import ReplaySession

__all__ = ["Playback", "Recording", "Replay", "ReplaySession", "Tick"]
