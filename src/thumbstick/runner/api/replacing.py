from thumbstick.runner.api.patching import replace

__all__ = ["replace"]
