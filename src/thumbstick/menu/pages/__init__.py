"""The pages of the menu. Each is a function that returns its rows, with nothing about drawing."""
