export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Storage may be full or switched off; the page works on without it. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Only the pages of a game or a set may be framed, and links to those name their own target. */
export function aimLinksOutOfFrame() {
  if (window.top !== window) for (const link of document.links) link.target ||= "_blank";
}

/** For screen readers only. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Hand a board's measures to shared/board.css. Rooms under `tinyBelow` pixels show the least. */
export function sizeBoard(board, { rows, columns }, size, side, tinyBelow) {
  const lengths = { room: `${size}px`, side: `${side}px`, rows, columns };
  for (const [name, value] of Object.entries(lengths)) board.style.setProperty(`--${name}`, value);
  // On the body, where it reaches the tiles of sprites.html too.
  document.body.dataset.density =
    size >= 84 ? "large" : size >= 56 ? "usual" : size >= tinyBelow ? "small" : "tiny";
  board.classList.add("sized");
}
