from thumbstick.runner.api.mixer import paused

__all__ = ["paused"]
