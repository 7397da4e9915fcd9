"""Simulated players, outages and corrections interleave, and the pages must match a plain count.

The count is made from what each player did and was told. It shares no code with the product.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest

from tests.support.audience import new_run, plays_of, words_on

ENDINGS = {
    "unaided": "won unaided",
    "hinted": "won with hints",
    "saw-answer": "won after seeing the answer",
    "gave-up": "gave up",
}
DEATHS = {"D": "A2", "RD": "B2"}


@dataclass
class Person:
    name: str
    run: str = field(default_factory=new_run)
    page: object = None
    """The Audience of the page that he has open, while its notice says that results are sent."""
    plays: dict = field(default_factory=dict)
    """By version."""
    outbox: dict = field(default_factory=dict)
    number: int = 0
    # What the designer can know of him.
    heard_number: int = 0
    heard_at: int = 0
    last_page: object = None
    heard_ends: set = field(default_factory=set)
    is_through: bool = False
    is_cut_off: bool = False


class World:
    def __init__(self, tower, wait, seed):
        self.tower, self.wait, self.dice = tower, wait, random.Random(seed)
        self.people, self.stragglers = [], []
        self.numbers = dict(zip(tower.levels, (1, 2, 3), strict=True))
        self.offered, self.minute = list(tower.levels), 0
        self.collects, self.is_withdrawn = True, False

    @property
    def takes_plays(self):
        return self.collects and not self.is_withdrawn

    def step(self):
        if self.dice.random() < 0.06 or not self.people:
            self.people.append(Person(f"Player number {len(self.people)}"))
        person = self.dice.choice(self.people[-4:])
        actions = [self.act] * 12 + [self.open_level] * 4 + [self.flush] * 2
        actions += [self.straggle, self.correct, self.switch, self.pause]
        self.dice.choice(actions if person.page else actions[12:])(person)

    def open_level(self, person):
        person.page = None
        if self.takes_plays:
            number = self.numbers[self.dice.choice(self.offered)]
            person.page = self.tower.level(number)
            person.page.number = number

    def act(self, person):
        page = person.page
        play = person.plays.setdefault(page.version, {"failed": [], "hints": 0, "ending": ""})
        play["seconds"] = play.get("seconds", 0) + (0 if play["ending"] else 5)
        roll = self.dice.random()
        if play["ending"]:
            play.setdefault("comment", f"Said by {person.name}")
        elif roll < 0.4:
            death = {"moves": self.dice.choice(list(DEATHS)), "health": 7}
            play["failed"] = [*play["failed"], death]
        elif roll < 0.5:
            play["hints"] += 1
        elif roll < 0.9:
            win = "hinted" if play["hints"] else "unaided"
            ending = self.dice.choice([win, win, "saw-answer", "gave-up"])
            play |= {"ending": ending, "moves": "RRDD", "health": 7}
        play["tries"] = len(play["failed"]) + 1
        person.number += 1
        person.outbox[page.version] = page, play | {"number": person.number, "name": person.name}
        self.flush(person)

    def flush(self, person, is_sure=False):
        for version, sent in list(person.outbox.items()):
            fate = "arrives" if is_sure else self.dice.choice(["arrives"] * 2 + ["lost", "late"])
            if fate == "late":
                self.stragglers.append((person, *sent))
            elif fate == "arrives" and self.deliver(person, *sent):
                # Its reply may be lost, and then it is sent again.
                if is_sure or self.dice.random() < 0.8:
                    del person.outbox[version]
            elif fate == "arrives":
                person.page = None

    def straggle(self, _person):
        if self.stragglers:
            self.deliver(*self.stragglers.pop(self.dice.randrange(len(self.stragglers))))

    def deliver(self, person, page, report):
        status = page.report(person.run, **report).status_code
        assert status == (200 if self.takes_plays else 410)
        heard = person.plays[page.version].setdefault("heard", {"number": 0})
        if status == 410 or report["number"] <= heard["number"]:
            return status == 200
        heard["number"] = report["number"]
        if report["number"] > person.heard_number:
            person.heard_at, person.is_cut_off = self.minute, False
            if not heard.get("ending"):
                person.heard_number, person.last_page = report["number"], page
        heard["ending"] = report["ending"]
        if report["ending"]:
            person.heard_ends.add(page.number)
            left = {self.numbers[level] for level in self.offered} - person.heard_ends
            person.is_through |= page.is_last or not left
        return True

    def correct(self, _person):
        level = self.dice.choice(self.tower.levels)
        change = self.dice.choice(["room", "title", "intro", "order"])
        if change == "room":
            level.type("A3", self.dice.randint(10, 12))
        elif change == "order":
            self.offered = self.dice.sample(self.tower.levels, self.dice.randint(2, 3))
        else:
            level.edit("describe", field=change, text=f"Mended {self.dice.choice('ABC')}")
        self.tower.publish(*self.offered)
        self.is_withdrawn = False
        self.cut_off()

    def switch(self, _person):
        if not self.takes_plays:
            return self.resume()
        action = self.dice.choice(["stop", "withdraw"])
        self.tower.do(action)
        self.collects, self.is_withdrawn = action != "stop", action == "withdraw"
        return self.cut_off()

    def resume(self):
        self.tower.do("resume")
        self.tower.do("publish")
        self.collects, self.is_withdrawn = True, False

    def cut_off(self):
        for person in () if self.takes_plays else self.people:
            person.is_cut_off |= self.minute - person.heard_at < 30

    def pause(self, _person):
        self.wait(minutes := self.dice.choice([7, 14, 35]))
        self.minute += minutes

    def state_of(self, person):
        return "reached the end" if person.is_through else self.presence_of(person)

    def presence_of(self, person):
        if person.is_cut_off:
            return "playing when collecting stopped"
        return "still playing" if self.minute - person.heard_at < 30 else "dropped out"

    def ending_of(self, person, version):
        state = self.presence_of(person)
        is_open = version == person.last_page.version and "playing" in state
        return ENDINGS.get(person.plays[version]["ending"], state if is_open else "did not finish")


@pytest.mark.parametrize("seed", range(6))
def test_the_results_agree_with_what_players_did(me, tower, wait, seed):
    world = World(tower, wait, seed)
    for _ in range(300):
        world.step()
    world.resume()
    people = [person for person in world.people if person.plays]
    for person in people:
        world.flush(person, is_sure=True)
    plays = [(person, *each) for person in people for each in person.plays.items()]
    assert len(plays) > 15

    columns = "Name", "Ending", "Tries", "Hints", "Seconds", "Comment"
    assert Counter(
        tuple(row[name] for name in columns) for row in plays_of(me.client, tower.code)
    ) == Counter(
        (
            *(person.name, world.ending_of(person, version)),
            *(str(play[name]) for name in ("tries", "hints", "seconds")),
            play.get("comment", ""),
        )
        for person, version, play in plays
    )

    for wanted in {version for _, version, _ in plays}:
        words = words_on(me.client, f"{tower.results}/{wanted}")
        these = [(person, play) for person, version, play in plays if version == wanted]
        endings = Counter(world.ending_of(person, wanted) for person, _ in these)
        figures = re.search(r"\d+ played.*?did not finish", words)[0]
        assert counts_in(figures) == endings + Counter(played=len(these))
        deaths = Counter(DEATHS[each["moves"]] for _, play in these for each in play["failed"])
        for room, count in deaths.items():
            assert (f"{room} (once)" if count == 1 else f"{room} ({count} times)") in words

    words = words_on(me.client, tower.results)
    page = me.client.get(tower.results).text
    totals = re.search(r'id="players">\d+ people played\.(.*?)<', page)[1]
    totals = re.sub(r"w\w+ still playing when you.*?\.", "playing when collecting stopped.", totals)
    assert counts_in(re.sub(" (is|are) ", " ", totals)) == Counter(map(world.state_of, people))
    left_at = Counter(p.last_page.number for p in people if world.state_of(p) == "dropped out")
    in_order = [world.numbers[level] for level in world.offered]
    in_order += sorted({1, 2, 3} - set(in_order))
    assert re.findall(r"(\d+) dropped out here", words) == [
        str(left_at[number]) for number in in_order if left_at[number]
    ]


def counts_in(text):
    found = re.findall(r"(\d+) ([a-z ]*[a-z])", text)
    return +Counter({words: int(count) for count, words in found})
