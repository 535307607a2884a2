from thumbstick.runner.page.window import install

__all__ = ["install"]
