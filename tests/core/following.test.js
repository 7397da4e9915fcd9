// Edits, the cursor, locks and the drawn route stay with their rooms.
import assert from "node:assert/strict";
import test from "node:test";
import { isPanelShown } from "../../static/js/editor/core/layout.js";
import { lockSelection, propose, setPanel } from "../../static/js/editor/core/panel.js";
import { retryNow, survivesReload } from "../../static/js/editor/core/sending.js";
import { ask } from "../../static/js/editor/core/waiting.js";
import { dated, locksText, routeText, wishFor } from "../../static/js/editor/core/wish.js";
import { Tab } from "./tab.js";

const ROW_ON_TOP = { kind: "insert", axis: "row", at: 0 };

async function catchUp(tab) {
  tab.act(retryNow);
  await tab.reply();
}

function wishing(locks, route) {
  const tab = new Tab();
  tab.act(wishFor, { locks: [dated(tab.state, locks)], route: dated(tab.state, route) });
  return tab;
}

const wishOf = ({ state }) => [locksText(state), routeText(state)];

test("with the server hung after an insert, what she clicks and types is shown and kept", async () => {
  const tab = new Tab();
  tab.run("insert row after");
  tab.click("B1");
  tab.keys("21", "Tab", "22", "Tab");
  await tab.reply("lost request");
  assert.deepEqual(tab.shown[0], ["-2", "21", "22"]);
  assert.ok(survivesReload(tab.state));
  await tab.save();
  assert.deepEqual(tab.server.texts.slice(0, 2).flat(), ["-2", "21", "22", "0", "0", "0"]);
  assert.equal(tab.cursor, "A3");
});

test("a click that waits behind keys is carried, or named if its room is gone", async () => {
  const tab = new Tab();
  tab.run("delete row");
  tab.keys("ArrowRight");
  tab.click("C3");
  tab.keys("7", "Enter");
  tab.click("A1");
  tab.keys("8", "Enter");
  await tab.save();
  assert.deepEqual(tab.server.texts.flat(), ["-5", "-10", "1", "10", "30", "7"]);
  assert.match(tab.told.at(-1), /gone. The editor had to skip this: a click on A1, 8, Enter/);
});

test("a command acts on the rooms that were selected when she chose it", () => {
  const tab = new Tab();
  tab.run("turn flip-down");
  tab.run("clear");
  return tab.save().then(() => assert.equal(tab.server.texts[2][0], "0"));
});

test("the cursor, half-typed text and a refused text follow another tab's insert", async () => {
  const tab = new Tab();
  tab.keys("abc", "Enter", "-");
  await tab.reply();
  tab.server.elsewhere(ROW_ON_TOP);
  await catchUp(tab);
  assert.deepEqual([tab.cursor, tab.shown[1][0], tab.shown[2][0]], ["A3", "abc", "-"]);
  tab.keys("4", "Enter");
  await tab.save();
  assert.equal(tab.server.texts[2][0], "-4");
});

test("text whose room is deleted under it is quoted, and the rest lands nowhere", async () => {
  const tab = new Tab();
  tab.keys("12");
  tab.server.elsewhere({ kind: "delete", axis: "row", at: 0 });
  await catchUp(tab);
  await tab.save();
  assert.match(tab.told.at(-1), /not saved: “12” in A1/);
  assert.equal(tab.state.focus, "hint");
});

for (const [command, at, wish] of [
  ["insert row before", "A1", ["A2:B3", "DRDRD"]],
  ["insert row after", "A1", ["A1:B1 A3:B3", "RDDRD"]],
  ["insert column after", "C1", ["A1:B2", "RDRDR"]],
  ["delete column", "B1", ["A1:A2", "RDD"]],
  ["turn transpose", "A1", ["A1:B2", "DRDR"]],
  ["turn flip-down", "A1", ["A2:B3", ""]],
]) {
  test(`locks and the route follow "${command}", and its undoing`, async () => {
    const tab = wishing("A1:B2", "RDRD");
    tab.click(at);
    tab.run(command);
    await tab.save();
    assert.deepEqual(wishOf(tab), wish);
    tab.run("undo");
    await tab.save();
    assert.deepEqual(wishOf(tab), ["A1:B2", "RDRD"]);
  });
}

test("an import takes the wish and says so, and Undo brings it back beside a newer lock", async () => {
  const tab = wishing("B2", "RR");
  tab.act(ask, "Import", { kind: "replace" });
  await tab.save();
  assert.deepEqual(wishOf(tab), ["", ""]);
  assert.ok(!isPanelShown(tab.state));
  assert.match(tab.told.at(-1), /with their locks. The route.*Use Undo/);
  tab.run("undo");
  await tab.save();
  tab.act(lockSelection);
  assert.deepEqual(wishOf(tab), ["B2 A1", "RR"]);
});

test("a loss while the page was closed is told by the next page, and by no later one", async () => {
  const { server, state } = wishing("B2", "");
  server.elsewhere({ kind: "delete", axis: "row", at: 1, count: 1 });
  const next = new Tab(server, new Map(), { wish: state.wish });
  await next.save();
  const later = new Tab(server, new Map(), { wish: next.state.wish });
  await later.save();
  assert.deepEqual(
    [next.told, later.told],
    [["Some locked rooms are gone, along with their locks."], []],
  );
});

test("a lock that no level could hold is left as she typed it", async () => {
  const tab = wishing("A1 B1:B9999999999", "");
  tab.run("insert row before");
  await tab.save();
  assert.equal(locksText(tab.state), "A2 B1:B9999999999");
});

test("the tuner is not asked until locks from an earlier page have caught up", async () => {
  const { server, state } = wishing("B2", "");
  server.elsewhere(ROW_ON_TOP);
  const tab = new Tab(server, new Map(), { wish: state.wish });
  tab.act(setPanel, { isOpen: true });
  tab.act(propose);
  assert.equal(tab.requests.tuner.length, 0);
  await tab.reply();
  assert.deepEqual([locksText(tab.state), tab.requests.tuner.length], ["B3", 1]);
});
