// @ts-check
// Keeps a page current by asking again and again, but only as often as a change is likely.
// webapp/views/together/live.py answers.
import { LANGUAGE_HEADERS } from "../shared/language.js";

const SECOND = 1000;
/** Between polls: with others there; where some could come; with nobody in sight; and when idle. */
const PAUSES = { together: 400, expecting: 3 * SECOND, alone: 10 * SECOND, idle: 30 * SECOND };
/** Someone who has just gone may be back, as after a reload. */
const STAYS_QUICK = 20 * SECOND;
const SAYS_HELLO_EVERY = 30 * SECOND;
const IDLE_AFTER = 300 * SECOND;
const STOPS_AFTER = 1800 * SECOND;

/**
 * @typedef {object} Follower
 * @property {string} page The id of this page load.
 * @property {() => string | null} address Of what it shows. There may be none yet.
 * @property {() => string} version Of that, as the page has it.
 * @property {() => { room?: string, seen?: string }} cursor
 * @property {(version: string) => boolean} catchUp Fetches a later version. It is false if the
 *   page has that one, or is about to.
 * @property {(others: Other[]) => void} show
 * @property {() => void} refused The level or the set is no longer hers to see.
 */

/**
 * It returns the function that asks at once, as after a change to who may come.
 * @type {(follower: Follower) => () => void}
 */
export function follow(follower) {
  let [activeAt, togetherAt, greetedAt, failures, timer] = [Date.now(), -Infinity, 0, 0, 0];
  let [isAsking, isWantedAgain, isPresent] = [false, false, false];
  let last = { company: "", others: /** @type {Other[]} */ ([]), mayHaveCompany: false };
  /** What the others were last told: the address, and the cursor's room. */
  let told = "";
  /** The address at which she was turned away. She has to come back to the page to try again. */
  let refusedAt = "";

  /** @type {(fields: object) => string} */
  const urlWith = (fields) =>
    `${follower.address()}/live?${new URLSearchParams({ page: follower.page, ...fields })}`;
  const isIdle = () => Date.now() - activeAt > IDLE_AFTER;

  function request() {
    const cursor = follower.cursor();
    const where = `${follower.address()} ${cursor.room}`;
    const signal = AbortSignal.timeout(10 * SECOND);
    const isDue = !isIdle() && Date.now() - greetedAt > SAYS_HELLO_EVERY;
    // Alone, she has nobody to show her cursor to, so moving it costs no write.
    if (isDue || (last.others.length && where !== told)) {
      [greetedAt, told, isPresent] = [isDue ? Date.now() : greetedAt, where, true];
      const url = urlWith(isDue ? cursor : { ...cursor, moved: "" });
      return fetch(url, { method: "POST", headers: LANGUAGE_HEADERS, signal });
    }
    const tag = `"${follower.version()}.${last.company}"`;
    return fetch(urlWith({}), { headers: { ...LANGUAGE_HEADERS, "If-None-Match": tag }, signal });
  }

  /** @type {(address: string) => Promise<void>} */
  async function ask(address) {
    const response = await request();
    if ([403, 404, 410].includes(response.status)) {
      show([]);
      refusedAt = address;
      follower.refused();
    } else if (response.status === 200) {
      const reply = await response.json();
      if (!reply.isKnown) greetedAt = 0;
      if (follower.catchUp(reply.version)) activeAt = togetherAt = Date.now();
      last = reply;
      show(reply.others);
    } else if (response.status !== 304) throw new Error("No answer");
    if (last.others.length) togetherAt = Date.now();
  }

  /** @type {(others: Other[]) => void} */
  function show(others) {
    last = { ...last, others, company: others === last.others ? last.company : "" };
    follower.show(others);
  }

  function pause() {
    if (isIdle()) return PAUSES.idle;
    const isQuick = Date.now() - togetherAt < STAYS_QUICK;
    const usual = isQuick ? PAUSES.together : PAUSES[last.mayHaveCompany ? "expecting" : "alone"];
    return Math.max(usual, Math.min(failures, 5) * SECOND);
  }

  async function poll() {
    clearTimeout(timer);
    isWantedAgain = isAsking;
    if (isAsking || document.hidden || Date.now() - activeAt > STOPS_AFTER) return;
    const address = follower.address();
    if (address && address !== refusedAt) {
      isAsking = true;
      try {
        await ask(address);
        failures = 0;
      } catch {
        // The page says so itself if an edit cannot be saved. Only a stale cursor would mislead.
        told = "";
        if (++failures > 2) show([]);
      }
      isAsking = false;
    }
    timer = setTimeout(poll, isWantedAgain ? 0 : pause());
  }

  function greet() {
    [activeAt, greetedAt, refusedAt] = [Date.now(), 0, ""];
    poll();
  }

  function stir() {
    if (isIdle()) greet();
    activeAt = Date.now();
  }

  function leave() {
    clearTimeout(timer);
    if (isPresent && follower.address()) navigator.sendBeacon(urlWith({ gone: "" }));
    isPresent = false;
  }

  for (const name of ["keydown", "pointerdown", "pointermove", "wheel"])
    addEventListener(name, stir, { passive: true });
  addEventListener("visibilitychange", () => (document.hidden ? leave() : greet()));
  addEventListener("pagehide", leave);
  addEventListener("pageshow", ({ persisted }) => persisted && greet());

  // Her own tabs hear of each other at once, so neither has to ask often while it is alone.
  const tabs = new BroadcastChannel("dungeon-arrivals");
  tabs.addEventListener("message", ({ data }) => {
    if (data !== follower.address()) return;
    togetherAt = Date.now();
    poll();
  });
  tabs.postMessage(follower.address());

  poll();
  return greet;
}

/** @type {(url: string) => boolean} */
export const changesTeam = (url) => new URL(url, location.href).pathname.endsWith("/team");
