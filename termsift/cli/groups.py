"""Commands that are made of other commands."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click


class Group(click.Group):
    """Flags may stand ahead of the command's name, as in `termsift --json info`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if (place := self.place_of_command(ctx, args)) is not None:
            args = [args[place], *args[:place], *args[place + 1 :]]
        return super().parse_args(ctx, args)

    def place_of_command(self, ctx: click.Context, args: list[str]) -> int | None:
        # After a mistyped name, a later word that happens to be a command must not be run.
        if not args or not args[0].startswith("-"):
            return None
        return next((place for place, word in enumerate(args) if word in self.list_commands(ctx)), None)


class LazyGroup(Group):
    """Imports a command only when it is run, so that a light one does not wait for the engine."""

    def __init__(self, name: str, paths: Mapping[str, str], **settings: Any) -> None:
        """`paths` gives each command's place in this package, as `module:function`."""
        super().__init__(name, **settings)
        self._paths = paths

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *self._paths]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        if cmd_name not in self._paths:
            ctx.fail(f"There is no command called {cmd_name}. The commands are: {', '.join(self.list_commands(ctx))}.")
        module, name = self._paths[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"termsift.cli.{module}"), name)
        return command
