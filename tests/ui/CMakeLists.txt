# The window's tests.
