from thumbstick.runner.game_time import GameTime

__all__ = ["GameTime"]
