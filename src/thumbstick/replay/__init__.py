"""Recording frames, and playing them back exactly."""

from thumbstick.replay.deck import Deck
from thumbstick.replay.playback import Playback
from thumbstick.replay.reading import Replay, Tick
from thumbstick.replay.recording import Recording

__all__ = ["Deck", "Playback", "Recording", "Replay", "Tick"]
