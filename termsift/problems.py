"""The one error that analysts are meant to see."""


class Problem(Exception):
    """Something that the analyst can put right, told in one line that names the cause and the remedy.

    The message suits both the window and the terminal. `choice` names what the analyst could set to put it right,
    such as `encoding`, with a space between several. Each front leads there in its own way.
    """

    def __init__(self, message: str, choice: str = "") -> None:
        super().__init__(message, choice)
        self.message = message
        self.choice = choice

    def __str__(self) -> str:
        return self.message
