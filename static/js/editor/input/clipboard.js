// @ts-check
// Copy, cut and paste, as the tab-separated text that spreadsheets exchange.

import { address, areaText, covers } from "../../shared/addresses.js";
import { copyText } from "../../shared/copying.js";
import { say, sentences } from "../../shared/say.js";
import { command, makeEdit } from "../core/commands.js";
import { selection } from "../core/cursor.js";
import { splice } from "../core/keys.js";
import { carryArea, movesSince, range } from "../core/moves.js";
import { afterDrawing, cue, dismiss, notify } from "../core/notices.js";
import { addEdit } from "../core/outbox.js";
import { PASTE } from "../core/outcomes.js";
import { expectedText, pendingTexts } from "../core/texts.js";
import { finishTyping } from "../core/typing.js";
import { awaitedEdit, isAllSaved, isHolding, skipped, whenSaved } from "../core/waiting.js";
import { importFile } from "../dialogs/importing.js";
import { act, state } from "../editor.js";
import { focused, isRoomInput } from "../page.js";

const ONE_WORD = /^[^\s,;[{/]{1,30}$/;
const LINK = /^\s*https?:\S+\s*$|\/[lp]\/\w/;
const PLAIN_ROOM = /^\s*(-?\d{1,9}|#)\s*$/;
const NO_TEXT = say("There is no text on the clipboard to paste.");

/** @type {{ text: string, area: Area } | undefined} */
let copied;

/**
 * It is null if the page does not know all of it.
 * @type {(area: Area) => string | null}
 */
function textInPage(area) {
  if (!covers(state.saved.window, area)) return null;
  const [pending, columns] = [pendingTexts(state), range(area.left, area.columns)];
  const lines = range(area.top, area.rows).map((row) =>
    columns.map((column) => expectedText(state, address({ row, column }), pending)).join("\t"),
  );
  return lines.join("\n");
}

/** @type {Change<[Area, seen?: number]>} */
const cut = (state, area, seen = state.saved.revision) =>
  void addEdit(state, { kind: "fill", area: areaText(area), text: "", cuts: true, seen });

/** @type {(area: Area) => void} */
const tellCopied = (area) =>
  act(notify, say("{area} copied.", { area: areaText(area) }), { topic: "copied" });

/** @type {(text: string, area: Area) => Promise<void>} */
async function write(text, area) {
  if (await copyText(text)) return tellCopied(area);
  // Some browsers allow it only straight after a key press or a click.
  act(notify, say("{area} is ready to copy.", { area: areaText(area) }), {
    topic: "copied",
    actions: [[say("Copy"), () => write(text, area)]],
  });
}

/** @type {(area: Area, cuts: boolean) => Promise<void>} */
async function copyFromServer(area, cuts) {
  const { source, revision } = state.saved;
  const query = new URLSearchParams({ source, area: areaText(area) });
  act(notify, say("Copying {area}…", { area: areaText(area) }), { topic: "copied", stays: true });
  const response = await fetch(`/range?${query}`).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => null) : null;
  if (text === null)
    return act(notify, say("Nothing was copied: the server did not send those rooms."), {
      topic: "copied",
      isUrgent: true,
    });
  copied = { text, area };
  await write(text, area);
  if (!cuts) return;
  if (state.saved.source === source && !state.outbox.length) act(cut, area, revision);
  else
    act(
      notify,
      say("{area} was copied but not cut, because the level changed meanwhile.", {
        area: areaText(area),
      }),
    );
}

/** @type {(label: string, cuts: boolean, byKey?: boolean) => void} */
export function copy(label, cuts, byKey) {
  /** @type {Change<[Aim]>} */
  const copyAimed = (state, aim) => {
    finishTyping(state);
    const [area, ...split] = carryArea(aim.area, movesSince(state, aim.seen));
    if (!area || split.length)
      return notify(state, sentences(say("The rooms have moved."), skipped([{ name: label }])));
    // An awaited paste may put other values there, which a cut must not clear uncopied.
    const text = cuts && awaitedEdit(state) ? null : textInPage(area);
    // The edits on their way may move the rooms, so it takes aim again after them.
    if (text === null && !isAllSaved(state))
      return whenSaved(state, label, () => copyAimed(state, aim));
    if (text === null) return whenSaved(state, label, () => copyFromServer(area, cuts));
    copied = { text, area };
    afterDrawing(state, () => write(text, area));
    if (cuts) cut(state, area);
  };
  act(command, label, copyAimed, byKey);
}

/**
 * After "Insert row", a paste fills the new row, however late that arrives.
 * @type {Change<[text: string]>}
 */
function paste(state, given) {
  const before = copied;
  /** @type {Change<[Aim]>} */
  const pasteAimed = (_, { area, seen }) => {
    // A copy that was still waiting had not reached the clipboard.
    const text = copied && copied !== before ? copied.text : given;
    if (state.typing && ONE_WORD.test(text)) return splice(state, text);
    finishTyping(state);
    if (LINK.test(text)) return cue(state, { importText: { text } });
    const edit = PLAIN_ROOM.test(text)
      ? { kind: "fill", text: text.trim() }
      : { kind: "paste", text, asks: true };
    makeEdit(state, PASTE, { ...edit, area: areaText(area), seen });
  };
  command(state, PASTE, pasteAimed, true);
}

export async function pasteFromMenu() {
  const text = await navigator.clipboard?.readText().catch(() => null);
  if (text) return act(paste, text);
  if (text === "") return act(notify, NO_TEXT);
  const own = copied;
  act(
    notify,
    say(
      "Your browser does not let this menu read the clipboard. Press Ctrl+V in the grid, or choose Import in the File menu and paste there.",
    ),
    {
      actions: own && [
        [
          say("Paste your last copy of {area}", { area: areaText(own.area) }),
          (state) => paste(state, own.text),
        ],
      ],
    },
  );
}

for (const [name, label] of /** @type {const} */ ([
  ["copy", say("Copy")],
  ["cut", say("Cut")],
])) {
  document.addEventListener(name, (event) => {
    if (!isRoomInput(focused()) || state.typing) return;
    event.preventDefault();
    const area = selection(state);
    const text = isHolding(state) || awaitedEdit(state) ? null : textInPage(area);
    if (text === null) return copy(label, name === "cut", true);
    copied = { text, area };
    event.clipboardData?.setData("text/plain", text);
    if (name === "copy") return tellCopied(area);
    act(dismiss, "copied");
    act(cut, area);
  });
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!isRoomInput(focused()) && focused() !== document.body) return;
  // The browser knows where the caret is.
  if (state.typing && ONE_WORD.test(text)) return;
  event.preventDefault();
  if (text) act(paste, text);
  else if (event.clipboardData?.files.length) importFile(event.clipboardData.files);
  else act(notify, NO_TEXT);
});
