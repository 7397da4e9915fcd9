"""What Undo and Redo say when they cannot take back all of a step."""

from webapp.language import say, say_count, say_in
from webapp.store.drafts.history import Direction

_FIELDS = {
    "title": say_in("a field, within a sentence", "the title"),
    "author": say_in("a field, within a sentence", "the author"),
    "intro": say_in("a field, within a sentence", "the intro"),
    "epilogue": say_in("a field, within a sentence", "the epilogue"),
}

NO_STEP = {"undo": say("There is nothing to undo"), "redo": say("There is nothing to redo")}
EMPTY_STEP = {
    "undo": say("That edit changed nothing, so there was nothing to undo"),
    "redo": say("That edit changed nothing, so there was nothing to redo"),
}


def too_long_ago(step: str) -> str:
    return say(
        "Others have changed too much since “{step}”. "
        "You can restore an earlier version in History",
        step=step,
    )


def built_on(step: str, *, is_whole: bool) -> str:
    if is_whole:
        return say("Someone else has built on “{step}”, so the rooms stay as they are.", step=step)
    return say(
        "Someone else has built on “{step}”, so the rows and columns stay as they are.", step=step
    )


def changed_by_others(direction: Direction, fields: list[str], rooms: list[str], count: int) -> str:
    """`rooms` may be only the first of `count`."""
    places: list[str] = [*(_FIELDS[field] for field in fields), *rooms]
    if more := count - len(rooms):
        places.append(say_count("{count} more room", "{count} more rooms", more))
    if direction == "undo":
        return say("Undo skipped {places}, which someone else has changed.", places=places)
    return say("Redo skipped {places}, which someone else has changed.", places=places)


def removed_by_others(direction: Direction, count: int) -> str:
    if direction == "undo":
        return say_count(
            "Undo skipped a room that someone else has removed.",
            "Undo skipped {count} rooms that someone else has removed.",
            count,
        )
    return say_count(
        "Redo skipped a room that someone else has removed.",
        "Redo skipped {count} rooms that someone else has removed.",
        count,
    )


def nothing_left(direction: Direction, step: str) -> str:
    if direction == "undo":
        return say("There was nothing left of “{step}” to undo.", step=step)
    return say("There was nothing left of “{step}” to redo.", step=step)
