"""Shows live where each press goes."""
