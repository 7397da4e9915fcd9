import assert from "node:assert/strict";
import test from "node:test";
import * as panel from "../../static/js/editor/core/panel.js";
import { wishFor } from "../../static/js/editor/core/wish.js";
import { Tab } from "./tab.js";

const PROPOSAL = { edit: { kind: "rooms", rooms: { B2: "4" }, label: "Accept the proposal" } };

function proposing() {
  const tab = new Tab();
  tab.act(panel.proposeOnly, "tricky");
  return tab;
}

test("Accept makes the proposal an edit, and takes it off the grid", async () => {
  const tab = proposing();
  await tab.answer("tuner", PROPOSAL);
  tab.act(panel.acceptProposal);
  assert.deepEqual(tab.requests.edits[0].message.edits[0].rooms, { B2: "4" });
  assert.equal(tab.state.proposal, null);
});

for (const [name, end] of Object.entries({
  "an edit": (tab) => tab.keys("1", "Enter"),
  "another wish": (tab) => tab.act(wishFor, { health: "9" }),
  "folding the panel": (tab) => tab.act(panel.setPanel, { isOpen: false }),
  "hiding the answer": (tab) => tab.act(panel.hideAnswer, true),
})) {
  test(`a proposal that arrives after ${name} is never offered`, async () => {
    const tab = proposing();
    end(tab);
    await tab.answer("tuner", PROPOSAL);
    assert.equal(tab.state.proposal, null);
  });
}

test("figures are stale from an edit until those of its level have come", async () => {
  const tab = new Tab();
  tab.act(panel.setPanel, { isOpen: true });
  tab.keys("1", "Enter");
  await tab.save();
  await tab.answer("figures", { routes: 1 });
  assert.ok(panel.isStale(tab.state));
  tab.wait(100);
  assert.equal(tab.requests.figures[0].message.source, tab.server.saved().source);
  await tab.answer("figures", { routes: 1 });
  tab.wait(10_000);
  assert.deepEqual([panel.isStale(tab.state), tab.requests.figures], [false, []]);
});
