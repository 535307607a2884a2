"""Whose device is whose."""

from thumbstick.players.player import Player
from thumbstick.players.seats import MAX_PLAYERS, Seat, Seats

__all__ = ["MAX_PLAYERS", "Player", "Seat", "Seats"]
