import re

import pytest
from click.testing import CliRunner

from tests.support.audience import Audience
from tests.support.librarian import Librarian, stored_rows
from webapp.cli import main


class Site:
    """A set of two levels, the first of which has to go."""

    def __init__(self, app, database_url):
        self._database_url = database_url
        self.owner, self.visitor = Librarian(app), app.test_client()
        self.rude = self.owner.make("Rude")
        self.owner.make_set("Tower", self.rude, self.owner.make("Fine"))
        self.set = re.search(r"/s/(?!starter)\w+", self.owner.client.get("/sets").text)[0]
        self.long_code, self.code = (
            re.search(r"/p/(\w+)", self.share(kind).text)[1] for kind in ("", "short")
        )

    def share(self, kind):
        return self.owner.client.post("/share", data={"source": self.rude.source, "kind": kind})

    def take_down(self, *arguments, **options):
        command = ["takedown", *arguments, "--database", self._database_url]
        return CliRunner().invoke(main, command, **options)

    def statuses(self, *paths):
        return [self.visitor.get(path).status_code for path in paths]


@pytest.fixture
def site(app, database_url):
    return Site(app, database_url)


@pytest.mark.parametrize("link", ["{code}", "https://a.example/p/{code}?extra=2", "{set}/1"])
def test_a_level_goes_from_its_links_and_its_sets_and_stays_down(app, site, link):
    paths = f"/l/{site.code}", f"/p/{site.code}", f"/p/{site.code}/preview.png", f"{site.set}/1"
    assert site.statuses(*paths) == [200] * 4
    for _ in range(2):
        result = site.take_down(link.format(**vars(site)))
        assert (result.exit_code, site.set in result.stdout) == (0, True)
    assert site.statuses(*paths, f"{site.set}/2", site.rude.address) == [410] * 4 + [200] * 2
    assert site.share("short").status_code == 410
    assert "Rude" not in site.visitor.get(site.set).text
    assert "Rude" not in repr([stored_rows(app)[name] for name in ("shared_levels", "versions")])


def test_a_self_contained_link_still_opens_and_the_command_says_so(site):
    assert "still opens" in site.take_down(f"/l/{site.long_code}").stdout
    assert site.statuses(f"/p/{site.long_code}", f"/p/{site.code}") == [200, 410]
    link = site.visitor.post("/api/v1/solve", data="6 6 6").json["link"]
    site.take_down(link)
    assert site.visitor.post("/api/v1/levels", data="6 6 6").status_code == 410


def test_a_set_goes_and_its_levels_are_listed(site):
    assert f"/p/{site.code} “Rude”" in site.take_down(site.set).stdout
    assert site.statuses(site.set, f"/p/{site.code}") == [404, 200]


@pytest.mark.parametrize("part", ["", "/preview.png"])
def test_a_published_level_goes_with_its_results(app, site, part):
    audience = Audience.of_link(site.rude, names="on")
    audience.play(comment="Rude too", name="Rude Ann")
    assert site.take_down(f"https://a.example{audience.link}{part}").exit_code == 0
    paths = [audience.link + each for each in ("", "/preview.png", "/offline", "/print")]
    assert site.statuses(*paths, f"/remix/{audience.version}") == [410] * 5
    assert "Rude" not in repr(stored_rows(app, "drafts", "history", "summaries"))
    assert "taken this level down" in site.owner.client.get(audience.results).text


def test_its_earlier_versions_go_too(app, site):
    earlier = Audience.of_link(site.rude)
    earlier.play(comment="Remark")
    site.rude.type("A3", 11)
    assert site.take_down(f"https://a.example{Audience.of_link(site.rude).link}").exit_code == 0
    assert site.statuses(f"/remix/{earlier.version}") == [404]
    assert "Remark" not in repr(stored_rows(app))


def test_a_draft_is_erased_only_after_a_question(site):
    assert "Erase the draft “Rude”" in site.take_down(site.rude.address, input="n\n").output
    assert site.statuses(site.rude.address) == [200]
    assert site.take_down(site.rude.address, "--yes").exit_code == 0
    assert site.statuses(site.rude.address, f"{site.set}/1") == [404, 200]


def test_a_wrong_link_is_named_and_changes_nothing(app, site):
    before = stored_rows(app)
    for link, cause in {
        site.code[:-1]: "no such short link",
        site.long_code[:-1]: "cut short",
        f"{site.set}/3": "no level at",
        "/s/nothing": "Nothing is published",
        "/d/nothing": "no such draft",
        "https://a.example/library": "is not the link",
    }.items():
        result = site.take_down(link)
        assert (result.exit_code, cause in result.stderr) == (1, True), link
    assert stored_rows(app) == before
