// Seeded random orders of edits, replies and failures.
import assert from "node:assert/strict";
import test from "node:test";
import { retryNow } from "../../static/js/editor/core/sending.js";
import { isHolding } from "../../static/js/editor/core/waiting.js";
import { address } from "../../static/js/shared/addresses.js";
import { dice, Tab } from "./tab.js";

const SEEDS = 150;
const MOVES = ["insert row before", "insert column after", "delete row", "delete column"];
const TURNS = ["turn transpose", "turn flip-down"];
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter"];

test("each value ends in the room where she saw it, or she is told", async () => {
  let landed = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { roll, pick } = dice(seed);
    let tab = new Tab();
    const [{ server, disk }, told] = [tab, []];
    /** For each room's identity, the last value that she saw herself type there. */
    const typed = new Map();
    let value = 1000;

    const type = () => {
      if (tab.state.waiting.length) return;
      const { rows, columns, revision } = tab.state.saved;
      const room = { row: Math.floor(roll() * rows), column: Math.floor(roll() * columns) };
      tab.click(address(room));
      tab.keys(`${++value}`, "Enter");
      assert.equal(tab.shown[room.row][room.column], `${value}`, `seed ${seed}`);
      typed.set(server.versions[revision].grid[room.row][room.column], `${value}`);
    };
    const elsewhere = () => {
      const line = { axis: pick(["row", "column"]), at: pick([0, 1]) };
      const how = pick(["transpose", "flip-down"]);
      server.elsewhere(
        pick([
          { kind: "insert", ...line },
          { kind: "delete", ...line },
          { kind: "turn", how },
        ]),
      );
    };
    const reload = () => {
      told.push(...tab.told);
      tab = new Tab(server, disk);
    };
    const actions = [
      ...[type, type, type, type, elsewhere, () => tab.run(pick([...MOVES, ...TURNS]))],
      ...[() => tab.reply(), () => tab.reply(), () => tab.wait(roll() * 3000)],
      () => tab.reply(pick(["lost request", "lost reply"])),
      () => roll() < 0.3 && reload(),
    ];
    for (let step = 0; step < 60; step++) await pick(actions)();
    tab.act(retryNow);
    await tab.save();
    tab.act(retryNow);
    await tab.save();

    assert.deepEqual(tab.shown, server.texts, `seed ${seed}`);
    assert.equal(disk.size, 0);
    for (const [id, text] of typed) {
      const wasSaved = server.versions.some(({ values }) => values[id] === text);
      const wasTold = [...told, ...tab.told].some((notice) => notice.includes(text));
      assert.ok(wasSaved || wasTold, `seed ${seed}: ${text} was lost`);
      if (!server.addressOf(id) || wasTold) continue;
      assert.equal(server.now.values[id], text, `seed ${seed}`);
      landed++;
    }
  }
  assert.ok(landed > 3 * SEEDS);
});

test("keys and commands give on a slow line what they give on an instant one", async () => {
  let held = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { roll, pick } = dice(seed);
    const [instant, slow] = [new Tab(), new Tab()];
    for (let step = 0; step < 40; step++) {
      const [keys, command] = [[`${100 + step}`, pick(ARROWS)], pick([...TURNS, "undo", "redo"])];
      const [key, edited] = [pick([...ARROWS, "Delete"]), ["F2", "Home", "Delete", "7", "Enter"]];
      const action = pick([
        (tab) => tab.keys(...keys),
        (tab) => tab.keys(key),
        (tab) => tab.keys(...edited),
        (tab) => tab.run(command),
      ]);
      action(instant);
      await instant.save();
      action(slow);
      held += isHolding(slow.state);
      if (roll() < 0.4) await slow.reply();
    }
    await slow.save();
    assert.deepEqual(slow.server.texts, instant.server.texts, `seed ${seed}`);
    assert.deepEqual([slow.shown, slow.cursor], [instant.shown, instant.cursor], `seed ${seed}`);
  }
  assert.ok(held > 5 * SEEDS);
});
