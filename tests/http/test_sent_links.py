import pytest

from webapp.formats import links
from webapp.puzzle.level import EXAMPLE

CODE = links.encode(EXAMPLE)
every_tail = pytest.mark.parametrize(
    "tail", [".", ")", ",", "。", "**", "/", "\u200b", ").", "_", "%E2%80%8B", "”!", "%3E"]
)


@every_tail
def test_a_link_opens_with_the_end_of_its_sentence(client, tail):
    short = client.post("/api/v1/levels", data="1 -4").json["play_url"]
    pages = {
        f"/l/{CODE}": 'id="min-health">7<',
        f"/p/{CODE}": 'id="min-health">7<',
        short: 'id="min-health">4<',
        f"/p/{CODE}?extra=3": "starts with <b>10</b>",
        f"/p/{CODE}?ask=health": "<b>minimum health</b>",
        "/s/starter": "Start",
        "/s/starter/2": "2 of",
    }
    for link, text in pages.items():
        assert text in client.get(link + tail).text, link


@every_tail
def test_a_damaged_code_is_still_refused(client, tail):
    for code in CODE[:-1], CODE + "é", f"{CODE[:9]}.{CODE[9:]}":
        assert client.get(f"/p/{code}{tail}").status_code == 404


@pytest.mark.parametrize("extra", ["3.5", "-", "3x.", "-3"])
def test_a_damaged_option_is_still_refused(client, extra):
    assert client.get(f"/p/{CODE}?extra={extra}").status_code == 422
