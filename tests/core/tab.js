// The core in a tab without a browser: the test decides when time passes and how each request ends.
import { run } from "../../static/js/editor/core/commands.js";
import { focusOn } from "../../static/js/editor/core/cursor.js";
import { actAsBrowser, pressKey, typeText } from "../../static/js/editor/core/keys.js";
import { range } from "../../static/js/editor/core/moves.js";
import { firstState, own } from "../../static/js/editor/core/owner.js";
import { press } from "../../static/js/editor/core/pointer.js";
import { saveStatus } from "../../static/js/editor/core/sending.js";
import { shownText } from "../../static/js/editor/core/texts.js";
import { address, parseAddress } from "../../static/js/shared/addresses.js";
import { Server } from "./server.js";

export const START = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];

/** Numbers in [0, 1) that depend only on the seed. */
export function dice(seed) {
  let last = seed * 7919 + 1;
  const roll = () => {
    last = (last * 48271) % 2147483647;
    return last / 2147483647;
  };
  return { roll, pick: (choices) => choices[Math.floor(roll() * choices.length)] };
}

const settled = () => new Promise(setImmediate);
let pages = 0;

export class Tab {
  time = 1000;
  /** Requests that are under way, by what they ask for. */
  requests = { edits: [], figures: [], tuner: [] };
  /** Every notice that was ever drawn. */
  told = [];

  constructor(server = new Server(START), disk = new Map(), remembered = {}) {
    Object.assign(this, { server, disk });
    const request = (list, message, isWanted) =>
      new Promise((resolve) => list.push({ message, isWanted, resolve }));
    const entries = [...disk.values()].map((text) => JSON.parse(text));
    const state = firstState(server.saved(), `page${++pages}`, { entries, ...remembered });
    const editor = own(state, {
      now: () => this.time,
      setAlarm: (at, ring) => Object.assign(this, { alarm: { at, ring } }),
      sendEdits: (...given) => request(this.requests.edits, ...given),
      askFigures: (...given) => request(this.requests.figures, ...given),
      askTuner: (isWanted) => request(this.requests.tuner, null, isWanted),
      keepEntry: (entry) => Boolean(disk.set(entry.key, JSON.stringify(entry))),
      forgetEntry: ({ key }) => disk.delete(key),
      draw: ({ notices }, before) => {
        const fresh = notices.filter((notice) => !before.notices?.includes(notice));
        this.told.push(...fresh.map(({ text }) => text));
      },
    });
    Object.assign(this, editor);
    this.act(focusOn, "grid");
  }

  get shown() {
    const { rows, columns } = this.state.saved;
    return range(0, rows).map((row) =>
      range(0, columns).map((column) => shownText(this.state, address({ row, column }))),
    );
  }

  get cursor() {
    return address(this.state.cursor);
  }

  click(place) {
    this.act(focusOn, "grid");
    this.act(press, { room: parseAddress(place) });
  }

  /** `keys("21", "Tab")`: a word with a capital is a key, and anything else is typed. */
  keys(...keys) {
    for (const key of keys) {
      if (!/^[A-Z]/.test(key)) for (const character of key) this.act(typeText, character);
      else if (!this.act(pressKey, { key })) this.act(actAsBrowser, key);
    }
  }

  run(command) {
    this.act(run, command, command);
  }

  wait(milliseconds) {
    this.time += milliseconds;
    if (this.alarm.at <= this.time) this.alarm.ring();
  }

  /** End the request for the outbox, if there is one: well, or as a "lost request" or "lost reply". */
  async reply(fault) {
    const { message, isWanted, resolve } = this.requests.edits.shift() ?? {};
    if (!message) return;
    const reply = fault === "lost request" ? null : this.server.take(message);
    const failed = { status: 0, cause: "The server cannot be reached.", retryAfter: 0 };
    resolve(fault || !isWanted() ? failed : { status: 200, reply });
    await settled();
  }

  async answer(what, reply) {
    const { isWanted, resolve } = this.requests[what].shift();
    resolve({ reply: isWanted() ? reply : undefined, retryAfter: 0 });
    await settled();
  }

  async save() {
    for (let round = 0; round < 500; round++) {
      if (saveStatus(this.state) === "saved" && !this.requests.edits.length) return;
      if (!this.requests.edits.length) this.wait(3000);
      await this.reply();
    }
    throw new Error("It never finished saving");
  }
}
