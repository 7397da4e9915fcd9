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
