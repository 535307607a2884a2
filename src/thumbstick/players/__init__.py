"""Whose device is whose."""

from thumbstick.players.phone import Phone
from thumbstick.players.player import Player
from thumbstick.players.seats import MAX_PLAYERS, Seat, Seats

__all__ = ["MAX_PLAYERS", "Phone", "Player", "Seat", "Seats"]
