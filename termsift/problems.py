"""The one error that analysts are meant to see."""


class Problem(Exception):
    """Something that the analyst can put right, told in one line that names the cause and the remedy.

    The message suits both the window and the terminal. `option` is the flag that the terminal adds to it.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message, option)
        self.message = message
        self.option = option

    def __str__(self) -> str:
        return self.message
