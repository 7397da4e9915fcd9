// @ts-check
// How large a room is, and which window of a large level to ask for.
import { areaBetween, covers } from "../../shared/addresses.js";

export const HEADER_HEIGHT = 22;
const LARGEST_ROOM = 150;
const MARGIN = 5;
export const LONGEST_SIDE = 1000;
const LONGEST_WINDOW_SIDE = 100;

/** @type {Query<Area>} */
export const wholeLevel = ({ saved: { rows, columns } }) => ({ top: 0, left: 0, rows, columns });

/** @type {Query<number>} */
export const headerWidth = ({ saved }) => (saved.rows > 99 ? 34 : 24);

/** @type {Query<boolean>} */
export const isPanelShown = (state) => state.panel.isOpen && !state.isAnswerHidden;

/** @type {Query<number>} */
export function roomSize(state) {
  const { space, saved, panel, digits } = state;
  const across = (space.width - headerWidth(state) - 1) / saved.columns;
  const down = (space.height - HEADER_HEIGHT - 1) / saved.rows;
  const hasLabels = isPanelShown(state) && ["need", "sensitive", "players"].includes(panel.overlay);
  const legible = Math.max(hasLabels ? 52 : 0, 8 * digits + 2);
  const fitting = Math.floor(Math.min(across, down, LARGEST_ROOM));
  return fitting >= Math.max(legible, space.isNarrow ? 32 : 26) ? fitting : Math.max(legible, 44);
}

/** @type {Query<Area, [Area, margin: number]>} */
function around({ saved }, area, margin) {
  const [top, left] = [Math.max(area.top - margin, 0), Math.max(area.left - margin, 0)];
  const longest = LONGEST_WINDOW_SIDE - MARGIN + margin;
  return {
    top,
    left,
    rows: Math.min(area.top + area.rows + margin - top, saved.rows - top, longest),
    columns: Math.min(area.left + area.columns + margin - left, saved.columns - left, longest),
  };
}

/**
 * The present window, for as long as it holds what is in view.
 * @type {Query<Area>}
 */
export function wantedWindow(state) {
  const { saved, cursor, view, waiting } = state;
  const needed = waiting[0]?.needs === "room" ? areaBetween(cursor, cursor) : view?.visible;
  if (!needed || covers(saved.window, around(state, needed, 1))) return saved.window;
  return around(state, needed, MARGIN);
}

/** @type {Change<[View]>} */
export function see(state, view) {
  // The overview's picture comes only with a reply.
  if (view.scrolls && !state.view?.scrolls) state.wantsReply = true;
  state.view = view;
  if (wantedWindow(state) !== state.saved.window) state.wantsReply = true;
}

/** @type {Change<[Space]>} */
export function fitInto(state, space) {
  const { width, height } = state.space;
  // A phone's keyboard must not shrink the rooms.
  const isKeyboard = space.isNarrow && space.width === width && space.height < height;
  if (!isKeyboard) state.space = space;
}
