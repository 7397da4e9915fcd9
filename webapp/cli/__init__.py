"""The `dungeon` command."""

from importlib import import_module
from typing import Any

import click

from webapp.puzzle.errors import Refusal

# Loaded on demand, so that `dungeon solve` does not wait for Flask and SQLAlchemy.
_MODULES = {
    "serve": "serve",
    "solve": "solve",
    "analyze": "solve",
    "generate": "design",
    "tune": "design",
    "convert": "convert",
    "backup": "backup",
    "restore": "backup",
    "takedown": "takedown",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"webapp.cli.{_MODULES[cmd_name]}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="dungeon-studio")
def main() -> None:
    """Build, check and share Dungeon Game puzzles."""
