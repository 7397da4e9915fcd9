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

/** For screen readers only. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Hand a board's measures to shared/board.css. Rooms under `tinyBelow` pixels show the least. */
export function sizeBoard(board, { rows, columns, digits }, size, side, tinyBelow) {
  const lengths = { room: `${size}px`, side: `${side}px`, rows, columns, digits };
  for (const [name, value] of Object.entries(lengths)) board.style.setProperty(`--${name}`, value);
  board.dataset.density =
    size >= 100 ? "large" : size >= 60 ? "usual" : size >= tinyBelow ? "small" : "tiny";
  board.classList.add("sized");
}
