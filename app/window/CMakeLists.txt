# The window's main.
