"""Damaged requests get an answer or a named error, and never a 5xx."""

import json
import random
import re

import pytest

from tests.support.audience import Audience
from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.routes import path_of, sound_forms
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.level import EXAMPLE

ODD_TEXTS = [
    *("", " ", "\0", "a\0b", "#", "-1", "0", "1", "2", "1.5", "1e9", "²", "٣", "%", "../..", "😀"),
    *("A0", "A1:", "B2:A1", "ALL1000", "A1:ZZZZZZ99999999", "A" * 70, "RRRR", "{{7*7}}", "\r\n"),
    *("2147483648", "9" * 18, "9" * 5_000, "-" + "9" * 19, "1000000001", "undo", "redo"),
    *("draft:", "draft:\0", "kept:\0", "link:", "link:s\0", "link:11", "new:0x0", "new:9999x1"),
]
ODD_VALUES = [None, True, 0, -1, 2, 2**31 - 1, 2**31, 10**30, 1.5, float("nan"), [], [[]], {}]
ODD_VALUES += ["\ud800", {"A1": 5}, {"\0": "\ud800"}, {"Z99": "1"}]

EDITS = [
    {"kind": "fill", "area": "A1:B2", "text": "5", "joins": 1, "typedIn": "A1"},
    {"kind": "cancel", "joins": 1, "typedIn": "title"},
    {"kind": "rooms", "rooms": {"B1": "#", "A2": "3"}, "exact": False},
    {"kind": "add", "area": "A1:C3", "text": "999999999"},
    {"kind": "randomise", "area": "A1:B2", "low": "-9", "high": "9", "seed": 1},
    {"kind": "describe", "field": "title", "text": "Crypt"},
    {"kind": "resize", "rows": "4", "columns": "4"},
    {"kind": "insert", "axis": "row", "at": 1, "count": 1},
    {"kind": "delete", "axis": "column", "at": 1, "count": 1},
    {"kind": "turn", "how": "flip-down"},
    {"kind": "paste", "area": "B2", "text": "1\t2\n3\t4", "overflow": "clip", "reading": ""},
    replace_message(EXAMPLE, "Import"),
    {"kind": "undo", "step": ""},
    {"kind": "redo", "step": ""},
]


def damaged(fields, dice, odd_values):
    fields = dict(fields)
    for name in dice.sample(sorted(fields), min(dice.choice([1, 1, 1, 2]), len(fields))):
        how, value = dice.random(), fields.pop(name)
        if how < 0.2 and isinstance(value, str):
            at = dice.randint(0, len(value))
            fields[name] = value[:at] + dice.choice(["", "\0", "9", "=", value[at + 1 :]])
        elif how < 0.9:
            fields[name] = dice.choice(odd_values)
    return fields


def check_answered(response, sent):
    is_named = response.status_code < 400 or re.search(r'error"|dead-end|alert', response.text)
    assert response.status_code < 500 and is_named, (response.status_code, repr(sent)[:1_000])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_damaged_edits(designer, seed):
    dice, odd = random.Random(seed), ODD_TEXTS + 2 * ODD_VALUES
    designer.type("A1", 1)
    for turn in range(350):
        edit = designer.numbered(**dice.choice(EDITS))
        body = {"source": designer.source, "firstPage": designer.page, "window": "A1:T20"}
        body |= {"edits": [edit], "shown": designer.source, "layout": "", "overview": True}
        if turn % 5:
            body["edits"] = [damaged(edit, dice, odd)]
        else:
            body = damaged(body, dice, odd)
        data = json.dumps(body)
        data = data[: dice.randrange(len(data))] if turn % 50 == 1 else data
        check_answered(designer.client.post("/edits", data=data), data)
        if turn % 10 == 9:
            designer = designer.new_tab()
    assert designer.edit("describe", field="title", text="Still whole") == []
    assert designer.new_tab().state["title"] == "Still whole"


def test_damaged_reports(app, designer):
    audience, dice = Audience.of_link(designer, ask="health", names="on"), random.Random(1)
    sound = {"moves": "RRDD", "health": 7, "tries": 2, "hints": 1, "seconds": 30, "healths": [7]}
    sound |= {"comment": "Nice", "name": "Ann", "isLast": True, "isContinued": False}
    for turn in range(400):
        failure = damaged({"moves": "D", "health": 7}, dice, ODD_VALUES) if turn % 9 == 0 else None
        report = sound | {"run": f"{turn // 3:016}", "number": turn + 1}
        report["failed"] = [failure] if failure is not None else [{"moves": "D", "health": 7}]
        report["ending"] = dice.choice(["", "unaided", "gave-up"])
        report = damaged(report, dice, ODD_TEXTS + 2 * ODD_VALUES)
        check_answered(audience.client.post(audience.url, json=report), report)
    for path in audience.results, f"/results/{audience.code}/plays.csv", "/library/download":
        assert designer.client.get(path).status_code == 200
    file = designer.client.get("/library/download").data
    assert "Nothing was restored" not in Librarian(app).restore(file).text


@pytest.mark.slow
def test_damaged_forms_and_addresses(app):
    me, dice = Librarian(app), random.Random(1)
    forms = sound_forms(me)
    posted = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert posted - set(forms) == {"edits.take"}
    for endpoint, sound in forms.items():
        rule = next(app.url_map.iter_rules(endpoint))
        for _ in range(5 * len(sound)):
            fields = damaged(sound, dice, ODD_TEXTS)
            path = path_of(rule, fields)
            if "POST" in rule.methods:
                body = "1 2" if endpoint.startswith("api.") else fields
                response = me.client.post(path, query_string=fields, data=body)
            else:
                response = me.client.get(path, query_string=fields)
            check_answered(response, (path, fields))
    assert Designer(me.client).open("/").type("A1", 1) == []
