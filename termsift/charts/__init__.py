"""Charts: one description, and the one drawing of it that the window, the figures and the report all show."""
