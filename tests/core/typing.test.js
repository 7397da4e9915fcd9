import assert from "node:assert/strict";
import test from "node:test";
import { compose, pressKeypad, takeText } from "../../static/js/editor/core/keys.js";
import { roomSize } from "../../static/js/editor/core/layout.js";
import { Server } from "./server.js";
import { START, Tab } from "./tab.js";

test("a pause sends the text, and all of it is one undo step", async () => {
  const tab = new Tab();
  tab.keys("-");
  tab.wait(1000);
  assert.equal(tab.requests.edits.length, 0);
  tab.keys("1");
  tab.wait(1000);
  await tab.reply();
  assert.equal(tab.server.texts[0][0], "-1");
  tab.keys("5", "Enter");
  await tab.save();
  tab.run("undo");
  await tab.save();
  assert.equal(tab.server.texts[0][0], "-2");
});

test("± and then digits from an input method make one negative number", async () => {
  const tab = new Tab();
  tab.click("C1");
  tab.act(pressKeypad, "sign", "±");
  tab.act(compose);
  for (const text of ["5", "57"]) tab.act(takeText, "C1", text);
  tab.act(compose, { place: "C1", value: "57", added: "57" });
  tab.act(takeText, "C1", "-57");
  await tab.save();
  assert.equal(tab.server.texts[0][2], "-57");
});

test("F2 on a room that has not arrived waits for its text", async () => {
  const server = new Server(START);
  const whole = server.saved();
  server.saved = () => ({ ...whole, layout: "part", window: { ...whole.window, rows: 1 } });
  const tab = new Tab(server);
  delete server.saved;
  tab.keys("End", "ArrowDown", "F2", "4", "Enter");
  assert.equal(tab.state.outbox.length, 0);
  await tab.save();
  assert.equal(server.texts[1][2], "14");
});

test("Go to bottleneck waits for the level with her edit in it", async () => {
  const tab = new Tab();
  const saved = tab.server.saved.bind(tab.server);
  tab.server.saved = () => ({ ...saved(), bottlenecks: [[2, 2]] });
  tab.keys("4");
  tab.run("bottleneck");
  await tab.save();
  assert.equal(tab.cursor, "C3");
});

test("one long value leaves the rooms their size, and a filled range does not", async () => {
  const tab = new Tab();
  const size = roomSize(tab.state);
  tab.keys("-1000000000", "Enter");
  await tab.save();
  assert.equal(roomSize(tab.state), size);
  tab.click("A2");
  tab.run("select-rows");
  tab.run("clear");
  await tab.save();
  assert.ok(roomSize(tab.state) > size);
});
