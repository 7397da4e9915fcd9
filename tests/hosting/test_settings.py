import re
from dataclasses import fields

import pytest

from tests.support.servers import HOSTING_PAGE
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings


def test_the_hosting_page_has_every_setting_with_its_default():
    row = re.compile(r"^\| `DUNGEON_(\w+)` \| (.*?) \| \S", re.MULTILINE)
    documented = dict(row.findall(HOSTING_PAGE.read_text("utf-8")))
    assert list(documented) == [field.name.upper() for field in fields(Settings)]
    for field in fields(Settings):
        if field.type is int:
            assert documented[field.name.upper()] == f"{field.default:,}"


def test_settings_come_from_the_environment():
    environment = {"DUNGEON_COSTLY_PER_MINUTE": " 0 ", "DUNGEON_TRUSTED_PROXIES": "::1, 10.0.0.0/8"}
    settings = Settings.from_environment(environment | {"DUNGEON_MAX_DRAFTS": ""})
    assert (settings.costly_per_minute, settings.max_drafts) == (0, Settings.max_drafts)
    assert list(map(str, settings.proxies())) == ["::1/128", "10.0.0.0/8"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DUNGEON_MAX_DRAFTS", "many"),
        ("DUNGEON_MAX_REQUEST_MB", "0"),
        ("DUNGEON_LARGE_PER_MINUTE", "-1"),
        ("DUNGEON_PUBLIC_URL", "dungeons.example.org"),
        ("DUNGEON_PUBLIC_URL", "https://example.org/dungeons"),
        ("DUNGEON_PUBLIC_URL", "https://[oops"),
        ("DUNGEON_TRUSTED_PROXIES", "nginx"),
    ],
)
def test_a_bad_value_is_named(name, text):
    with pytest.raises(Refusal, match=name):
        Settings.from_environment({name: text}).proxies()
