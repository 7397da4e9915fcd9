// Everything beside the board: the health bar, the report and the buttons.
import { address } from "../shared/addresses.js";
import { byId } from "../shared/dom.js";
import { say, sayIn, shown } from "../shared/say.js";
import { prefersCalm } from "./camera.js";
import { fateAt, movesOf, startingHealth } from "./rules.js";

const RIBBONS = { dead: say("Defeated!"), rescued: say("Rescued!") };
let ribbonAnimation;

export function showPanel(level, { trail, route, wrongTurn }, outcome, canUndo) {
  const fate = fateAt(level, trail.at(-1));
  const isWon = outcome === "rescued" || outcome === "guided";
  Object.assign(byId("game").dataset, { fate, outcome, moves: movesOf(trail) });
  ribbonAnimation?.cancel();
  showHealth(trail);
  showMoveButtons(outcome, wrongTurn && trail[wrongTurn - 1]);
  if (byId("epilogue")) byId("epilogue").hidden = !isWon;
  if (byId("named-health") && fate !== "waiting")
    byId("named-health").value = startingHealth(trail);
  // Not `disabled`, which would drop the keyboard's focus.
  byId("undo").setAttribute("aria-disabled", !canUndo);
  const canRestart = level.health ? trail.length > 1 : fate !== "waiting";
  byId("restart").setAttribute("aria-disabled", !canRestart);
  byId("hint").setAttribute("aria-disabled", fate === "rescued");
  byId("give-up").textContent = route
    ? say("Hide route")
    : isWon
      ? sayIn("a button that shows the route", "Route")
      : say("Give up");
}

/** `ways` is for screen readers only. */
export function report({ headline = "", message }, ways = "") {
  byId("headline").textContent = headline;
  byId("message").textContent = message;
  byId("ways").textContent = ways;
}

/** With the minimum health, once the game is over. Only some games have this link. */
export function showWhy(minimum) {
  const why = byId("why");
  if (!why) return;
  why.hidden = !minimum;
  why.textContent = minimum ? say("Why {health}?", { health: Number(minimum) }) : "";
}

export function flashRibbon(outcome) {
  if (!RIBBONS[outcome] || prefersCalm()) return;
  const ribbon = byId("ribbon");
  ribbon.textContent = RIBBONS[outcome];
  const frames = {
    offset: [0, 0.12, 0.8, 1],
    opacity: [0, 1, 1, 0],
    scale: [0.6, 1, 1, 1.05],
    visibility: Array(4).fill("visible"),
  };
  ribbonAnimation = ribbon.animate(frames, 1600);
}

function showHealth(trail) {
  const health = Math.max(trail.at(-1).health, 0);
  const text = startingHealth(trail) ? shown(health) : "?";
  // Health has no upper limit, so a full bar is the most that he has had.
  const most = Math.max(1, startingHealth(trail), ...trail.map((step) => step.health));
  const bar = byId("health-bar");
  byId("health").textContent = text;
  byId("health").parentElement.style.setProperty("--length", text.length);
  for (const [name, value] of Object.entries({ now: health, max: most, text }))
    bar.setAttribute(`aria-value${name}`, value);
  bar.style.setProperty("--share", health ? `max(4px, ${(100 * health) / most}%)` : "0%");
  bar.classList.toggle("low", health <= most / 4);
}

function showMoveButtons(outcome, lastGoodStep) {
  const buttons = [...byId("moves").children];
  const focused = buttons.find((button) => button.contains(document.activeElement));
  for (const button of buttons)
    button.hidden = Boolean(lastGoodStep) || !button.dataset.while?.includes(outcome);
  if (lastGoodStep)
    Object.assign(byId("rewind"), {
      hidden: false,
      textContent: say("Go back to {room}", { room: address(lastGoodStep) }),
    });
  if (focused?.hidden) byId("board").focus({ preventScroll: true });
}
