from thumbstick.runner.api.time import GameTime

__all__ = ["GameTime"]
