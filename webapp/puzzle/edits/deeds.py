"""What an edit did, as the history keeps it, and the message that each reader gets for it.

    >>> label_of(deed("fill", "B1", 50))
    'Set B1 to 50'

Databases and library files hold deeds, so a kind and its details never change. Its wording may.
"""

from contextlib import suppress
from typing import NewType

from webapp.language import say, say_count
from webapp.puzzle.level import size_of

Deed = NewType("Deed", str)
"""A kind and its details, with a space between them: "fill B1 50"."""

IMPORT, GENERATE, REPLACE = Deed("import"), Deed("generate"), Deed("replace")

OLD_LABEL = "label"
"""The kind whose detail is an English label from an earlier release, which shows as it stands."""


def deed(kind: str, *details: object) -> Deed:
    return Deed(" ".join((kind, *map(str, details))))


def of_old_label(label: str) -> Deed:
    """For an edit or a library file of an earlier release, whose imports still count as such."""
    return IMPORT if label == "Import a level" else deed(OLD_LABEL, label)


def label_of(done: Deed) -> str:
    """It reads like a command. A library file may hold a deed that this release does not know."""
    kind, _, details = done.partition(" ")
    if kind == OLD_LABEL:
        return details
    label = None
    with suppress(ValueError, ArithmeticError):
        label = _label(kind, details)
    return label or say("Change the level")


def _label(kind: str, details: str) -> str | None:
    match kind, *details.split():
        case "fill", area, "#" if ":" in area:
            return say("Put walls in {area}", area=area)
        case "fill", room, "#":
            return say("Put a wall in {room}", room=room)
        case "fill", area, value:
            return say("Set {area} to {value}", area=area, value=value)
        case "rooms", count:
            return say_count("Change a room", "Change {count} rooms", int(count))
        case "add", area, amount:
            return say("Add {amount} to {area}", area=area, amount=amount)
        case "subtract", area, amount:
            return say("Subtract {amount} from {area}", area=area, amount=amount)
        case "randomise", area:
            return say("Randomise {area}", area=area)
        case "paste", area:
            return say("Paste into {area}", area=area)
        case "resize", rows, columns:
            return say("Resize to {size}", size=size_of(int(rows), int(columns)))
        case "insert", "row", count:
            return say_count("Insert a row", "Insert {count} rows", int(count))
        case "insert", "column", count:
            return say_count("Insert a column", "Insert {count} columns", int(count))
        case "delete", "row", count:
            return say_count("Delete a row", "Delete {count} rows", int(count))
        case "delete", "column", count:
            return say_count("Delete a column", "Delete {count} columns", int(count))
        case "delete-one", "row", row:
            return say("Delete row {row}", row=row)
        case "delete-one", "column", column:
            return say("Delete column {column}", column=column)
        case "cancel", room:
            return say("Cancel typing in {room}", room=room)
        case "skipping", *_:
            return say("{step} (except newly inserted rooms)", step=label_of(Deed(details)))
        case "undo", *_:
            return say("Undo “{step}”", step=label_of(Deed(details)))
        case "redo", *_:
            return say("Redo “{step}”", step=label_of(Deed(details)))
    return _FIXED_LABELS.get((kind, details))


_FIXED_LABELS = {
    ("describe", "title"): say("Change the title"),
    ("describe", "author"): say("Change the author"),
    ("describe", "intro"): say("Change the intro"),
    ("describe", "epilogue"): say("Change the epilogue"),
    ("turn", "transpose"): say("Swap rows and columns"),
    ("turn", "flip-across"): say("Flip left to right"),
    ("turn", "flip-down"): say("Flip top to bottom"),
    ("turn", "rotate-right"): say("Rotate right"),
    ("turn", "rotate-left"): say("Rotate left"),
    ("import", ""): say("Import a level"),
    ("generate", ""): say("Generate a level"),
    ("replace", ""): say("Replace the level"),
    ("restore", ""): say("Restore an earlier version"),
}
