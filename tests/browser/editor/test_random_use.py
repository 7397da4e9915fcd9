"""Random use on a slow line and through outages: the screen, the paper and the server agree."""

import itertools
import random

import pytest
from playwright.sync_api import expect

from tests.browser.editor.driver import Editor
from tests.browser.editor.network import held, mend, spoil
from tests.browser.editor.paper import STEPS, Paper
from webapp.puzzle.addresses import address

ROOMS = [[-(4 * row + column) - 1 for column in range(4)] for row in range(4)]
AIMED = ["Insert row above", "Delete row"]


class Session:
    def __init__(self, page, seed):
        self.editor, self.page = Editor(page).open_rooms(ROOMS), page
        self.dice, self.values = random.Random(seed), itertools.count(100)
        self.taken = []
        self.editor.room("A1").click()
        spoil(page, delay=300)

    @property
    def paper(self):
        return Paper(ROOMS, self.taken)

    @property
    def is_waiting(self):
        return self.page.locator("#waiting").is_visible()

    def was_told(self, words):
        """And forgets it, so that the next time is told apart."""
        notices = self.page.locator(".notice", has_text=words)
        return notices.evaluate_all("(all) => all.map((one) => one.remove()).length") > 0

    def any_key(self):
        paper = self.paper
        is_last = (paper.row + 1, paper.column + 1) == paper.shape
        key = self.dice.choice([*STEPS, "Enter", "Enter" if is_last else "Tab"])
        typed = ("type", next(self.values), key)
        return self.dice.choice([typed, typed, typed, ("key", key), ("key", "Delete")])

    def any_command(self):
        fitting = self.paper.shape[1] - self.paper.column
        pasted = [next(self.values) for _ in range(min(self.dice.randint(1, 2), fitting))]
        item = self.dice.choice([*AIMED, "Swap rows and columns", "Flip top to bottom"])
        item = AIMED[0] if self.paper.shape[0] == 1 else item
        return self.dice.choice(
            [("undo",), ("undo",), ("redo",), ("paste", pasted), ("menu", item), ("menu", item)]
        )

    def any_action(self):
        click = ("click", self.dice.randrange(12), self.dice.randrange(12))
        return self.dice.choice([self.any_key] * 3 + [self.any_command] * 2 + [lambda: click])()

    def perform(self, name, *arguments):
        editor = self.editor
        if name == "type":
            editor.press(*str(arguments[0]), arguments[1])
        elif name == "click":
            editor.point_at(address(*arguments))
        elif name == "paste":
            editor.paste("\t".join(map(str, arguments[0])))
        elif name == "menu":
            editor.choose("Grid", *arguments)
        else:
            editor.press({"undo": "Control+z", "redo": "Control+y"}.get(name) or arguments[0])

    def on_screen(self, action):
        if action[0] != "click":
            return action
        shown = self.editor.shown()
        return "click", action[1] % len(shown), action[2] % len(shown[0])

    def take(self, action):
        action = self.on_screen(action)
        self.perform(*action)
        if self.was_told("was cancelled"):
            self.taken.pop()
        if not self.was_told("had to skip this"):
            self.taken.append(action)
        if not self.is_waiting:
            assert self.editor.shown() == self.paper.rooms, self.taken

    def click_while_waiting(self):
        """What she types next lands in the room that she saw, or she is told that it is gone."""
        typed = ("type", next(self.values), "Enter")
        with held(self.page):
            self.page.wait_for_timeout(100)  # For a reply that had just got through.
            rooms = [
                (value, row, column)
                for row, values in enumerate(self.editor.shown())
                for column, value in enumerate(values)
                if value
            ]
            if not rooms:
                return
            value, *room = self.dice.choice(rooms)
            self.perform("click", *room)
            self.perform(*typed)
        self.editor.expect_state("saved")
        if moved_to := self.paper.where(value):
            self.taken += [("click", *moved_to), typed]
        else:
            assert self.was_told(str(typed[1]))
        self.take(("click", 0, 0))

    def on_a_slow_line(self):
        for _ in range(12):
            action = self.any_action()
            if self.is_waiting and (action[0] == "click" or action[-1] in AIMED):
                self.click_while_waiting()
            else:
                self.take(action)

    def through_an_outage(self):
        fault = self.dice.choice(["lost request", "lost reply", 503])
        self.page.evaluate("(fault) => { line.always = fault; }", fault)
        before, typed = len(self.taken), [("type", next(self.values), "Enter") for _ in range(2)]
        with held(self.page):
            insert = ("menu", "Insert row above")
            for action in self.dice.choice([[insert], [insert, typed[0]], [typed[0], insert]]):
                self.take(action)
        self.editor.expect_state("failed")
        if self.was_told("had to skip this"):
            self.taken.pop()
        elif self.is_waiting and self.dice.random() < 0.5:
            self.editor.press("Escape")
            assert self.was_told("ancelled")
            del self.taken[before:]
            self.editor.room("A1").click()
            self.taken.append(("click", 0, 0))
        self.take(typed[1])
        for _ in range(8):
            action = self.any_action()
            if action[0] != "click" or not self.is_waiting:
                self.take(action)
        mend(self.page)

    def check(self):
        assert self.editor.stored() == self.editor.shown() == self.paper.rooms, self.taken
        expect(self.editor.room(address(self.paper.row, self.paper.column))).to_be_focused()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_what_she_saw_is_what_is_stored(page, seed):
    session = Session(page, seed)
    for spell in [session.on_a_slow_line, session.through_an_outage] * 2:
        spell()
        session.check()
