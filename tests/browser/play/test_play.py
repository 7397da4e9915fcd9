import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.editor.driver import PHONE, Editor
from tests.browser.play.driver import ARROWS, NO_STORAGE, SANDBOX, Player
from tests.puzzle.analysis.figures import seeded_grids
from tests.puzzle.enumeration import all_routes, health_for
from webapp.drawing.scene import Scene
from webapp.formats import links
from webapp.formats.game import Game, packed_signposts
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level
from webapp.puzzle.solver import solve

PLAY = f"/p/{links.encode(EXAMPLE)}"
DEAD_END = [[0, 5, None], [-1, None, 0], [0, 0, 0]]

LOSING_TURNS = """async (cases) => {
  const modules = ["level", "rules", "hints"].map((name) => import(`/static/js/play/${name}.js`));
  const { bytesOf, readLevel, walk, losingTurn } = Object.assign({}, ...await Promise.all(modules));
  return cases.map(({ data, signposts, attempts }) => {
    const level = readLevel(data);
    return attempts.map((moves) => losingTurn(level, bytesOf(signposts), walk(level, moves)));
  });
}"""


@pytest.fixture
def player(page):
    return Player(page).open(PLAY)


def test_each_move_is_told_until_the_rescue(player):
    player.expect("", 5)
    player.press("R")
    expect(player.page.get_by_role("status")).to_have_text(
        "A demon in B1 takes 3 health. He now has 2. Right: +3. Down: -10."
    )
    expect(player.page.get_by_role("meter")).to_have_attribute("aria-valuenow", "2")
    player.press("RDD")
    player.expect("RRDD", 1, "rescued")
    player.expect_report("Princess rescued!")


def test_at_zero_he_is_dead_and_no_orb_revives_him(player):
    player.press("DDR")
    player.expect("D", 0, "dead")
    player.expect_report("The knight died.")
    player.page.keyboard.press("Enter")
    player.expect("", 5)


def test_extra_health_lets_another_route_win(page):
    player = Player(page).open(f"{PLAY}?extra=1")
    player.press("DDRR")
    player.expect("DDRR", 36, "rescued")


def test_undo_takes_back_a_move_and_a_restart(player):
    player.press("RRDz")
    player.expect("RR", 5)
    player.button("Restart").click()
    player.expect("", 5)
    player.button("Undo").click()
    player.expect("RR", 5)


def test_clicks_go_straight_ahead_or_back_along_the_trail(player):
    player.room("B2").click()
    player.expect("", 5)
    player.expect_report("straight right or down")
    player.room("C1").click()
    player.expect("RR", 5)
    player.room("B1").click()
    player.expect("R", 2)


def test_a_phone_shows_everything_and_plays_by_touch(new_page):
    player = Player(new_page(**PHONE)).open(PLAY)
    for part in player.room("A1"), player.room("C3"), player.button("Give up"):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.room("B1").tap()
    player.button("Right").tap()
    player.button("Down").tap()
    player.room("C3").tap()
    player.expect("RRDD", 1, "rescued")
    assert violations(player.page) == []


def test_walls_and_edges_stop_him(page):
    player = Player(page).open_rooms(DEAD_END)
    player.press("R")
    player.expect("R", 7, "stuck")
    player.press("zDR")
    player.expect_report("B2 is a wall.")
    player.press("DD")
    player.expect_report("no further down")
    player.expect("DD", 1)


def test_progress_survives_a_reload(player):
    player.press("RR")
    player.page.reload()
    player.expect("RR", 5)


@pytest.mark.parametrize(("saved", "moves"), [("{", ""), ('{"moves": "RRRx"}', "RR"), ("7", "")])
def test_damaged_progress_is_used_as_far_as_it_goes(player, saved, moves):
    name = f"dungeon-play:{Game(EXAMPLE).progress_key}"
    player.page.evaluate("([name, saved]) => localStorage.setItem(name, saved)", [name, saved])
    player.page.reload()
    player.expect(moves, 5)


def test_the_solution_is_fetched_only_when_he_asks(page):
    asked = []
    page.on("request", lambda request: "signposts?" in request.url and asked.append(request))
    player = Player(page).open(PLAY)
    player.press("R")
    assert asked == [] and page.locator("#route").count() == 0
    player.give_up()
    player.expect_route("RRDD")
    player.expect_report("right 2, down 2")
    player.button("Hide route").click()
    expect(page.locator("#route")).to_have_count(0)
    assert len(asked) == 1


def test_a_hint_names_a_wrong_turn_long_before_it_kills(page):
    player = Player(page).open("/s/starter/8")
    player.press("Dh")
    player.expect_report("He can still win from A2.")
    player.press("RRh")
    player.expect_report("He can no longer win. Ask again")
    player.press("h")
    player.expect_report("The mistake was going right from A2 to B2. To win from B2 he needs ")
    player.button("Go back to A2").click()
    player.expect("D", 4)


def test_hints_agree_with_trying_every_route(player):
    cases, expected = [], []
    for number, rows in enumerate(seeded_grids(300)):
        game = Game(Level.from_rows(rows), extra=number % 3)
        routes = dict(all_routes(rows))
        if not routes:
            continue
        wins = [route for route, values in routes.items() if health_for(values) <= game.health]
        hopeful = {route[:end] for route in wins for end in range(len(route) + 1)}
        expected.append(
            [
                next((end for end in range(len(route) + 1) if route[:end] not in hopeful), None)
                for route in routes
            ]
        )
        signposts = packed_signposts(game.level)
        cases.append({"data": game.data, "signposts": signposts, "attempts": list(routes)})
    assert player.page.evaluate(LOSING_TURNS, cases) == expected


@pytest.mark.intercepts
def test_a_hint_that_cannot_be_fetched_says_so_and_can_be_asked_again(player):
    player.page.route("**/signposts?*", lambda route: route.abort(), times=1)
    player.press("h")
    player.expect_report("No answer from the server.")
    player.press("Rh")
    player.expect_report("He can still win from B1.")


@pytest.mark.parametrize("largest", [9, 20_000, MAX_VALUE])
def test_rooms_have_the_numbers_and_shades_of_the_editor(page, largest):
    rooms = np.random.default_rng(1).integers(-largest, largest, (5, 6)).tolist()
    rooms[1][1:3] = None, 0
    Player(page).open_rooms(rooms)
    level = Level.from_rows(rooms)
    scene = Scene(level, level.area)
    texts = [text.replace("#", "wall") for row in scene.texts for text in row]
    expect(page.locator("#rooms tbody td")).to_have_text(texts)
    for shade, squares in scene.floors.items():
        drawn = page.locator(f'#floors [fill="url(#tile-{shade})"]').all()
        assert "".join(path.get_attribute("d") for path in drawn) == squares


@pytest.mark.slow
def test_the_largest_level_follows_the_knight_and_drops_no_key(page):
    level = Level(np.random.default_rng(1).integers(-20, 21, (1_000, 1_000)))
    solution = solve(level)
    player = Player(page).open_rooms(level.to_rows())
    player.press(solution.route[:40])
    player.expect(solution.route[:40], solution.health[40])
    # All at once, faster than any frame.
    page.evaluate(
        "(keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))",
        [ARROWS[move] for move in solution.route[40:]],
    )
    player.expect(solution.route, solution.health[-1], "rescued")
    expect(page.locator("#hero")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#rooms td.here")).to_have_text(str(level.grid[-1, -1]))
    assert page.locator("*").count() < 1_500
    player.button("Route").click()
    player.expect_route(solution.route)


def test_he_can_look_ahead_without_moving(page):
    player = Player(page).open_rooms([[0] * 100] * 100)
    for _ in range(20):
        page.keyboard.press("Shift+ArrowDown")
    expect(page.get_by_role("rowheader", name="65")).to_be_in_viewport()
    player.expect("", 1)
    assert violations(page) == []
    player.press("R")
    expect(page.locator("#hero")).to_be_in_viewport()


def test_a_level_of_one_room_is_won_at_once(page):
    player = Player(page).open_rooms([[-4]])
    player.expect("", 1, "rescued")
    player.expect_report("She is in the room where he starts")


def test_a_level_without_a_route_can_only_be_looked_at(page):
    player = Player(page).open_rooms([[-1, None], [None, 2]])
    expect(player.game).to_contain_text("This level has no route")
    expect(player.room("B2")).to_have_text("2")
    expect(page.get_by_role("button")).to_have_count(0)
    assert violations(page) == []


def test_without_scripts_the_puzzle_is_still_shown(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(PLAY)
    expect(page.get_by_role("img", name="Rooms A1:C3")).to_be_visible()
    expect(page.get_by_role("button")).to_have_text(["Rules"])


@pytest.mark.parametrize("sandbox", ["", SANDBOX], ids=["plain", "sandboxed"])
def test_it_plays_in_another_sites_frame_without_storage(page, server, blog, sandbox):
    page.add_init_script(NO_STORAGE)
    page.goto(
        blog(f'<iframe src="{server.url}{PLAY}" width="640" height="640" {sandbox}></iframe>')
    )
    player = Player(page, page.frame_locator("iframe")).ready()
    for part in player.room("C3"), player.button("Give up"):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.room("B1").click()
    player.press("h")
    player.expect_report("He can still win")
    player.press("RDD")
    player.expect("RRDD", 1, "rescued")
    assert page.context.cookies() == []
    with page.context.expect_page() as opened:
        player.frame.get_by_role("link", name="Remix").click()
    Editor(opened.value).ready().expect_health(7)


def test_a_playtest_plays_the_latest_edit_and_leads_back(editor):
    editor.type("A1", -12)
    editor.page.get_by_role("button", name="Playtest").click()
    editor.page.wait_for_url("**/playtest?*")
    player = Player(editor.page).ready()
    expect(player.page.locator("#min-health")).to_have_text("17")
    player.press("Rh")
    player.expect_report("He can still win")
    assert violations(player.page) == []
    player.page.get_by_role("link", name="Back to the editor").click()
    assert editor.ready().stored()[0][0] == -12


def test_every_state_is_accessible(page):
    player = Player(page).open_rooms(DEAD_END)
    for keys, words in ("", "A1"), ("R", "Dead end"), ("h", "The mistake"), ("rDDRR", "rescued"):
        player.press(keys)
        player.expect_report(words)
        assert violations(page) == []
    player.open(PLAY).press("D")
    player.give_up()
    player.expect_route("RRDD")
    assert violations(page) == []
