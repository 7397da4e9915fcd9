/**
 * In lower case. A letter of another alphabet counts as the Latin one on the same key, so that
 * shortcuts work on any layout, and still follow the letters on Dvorak or AZERTY.
 */
export function keyName({ key, code }) {
  const latin = /^[ -~]$/.test(key) ? null : /^Key([A-Z])$/.exec(code)?.[1];
  return (latin ?? key).toLowerCase();
}

/** Safari ends a composition before its Enter, which only the old keyCode then gives away. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
