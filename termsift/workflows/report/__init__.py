"""One self-contained page on a project, to hand to a colleague."""
