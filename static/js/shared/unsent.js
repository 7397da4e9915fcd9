// What the outboxes of this browser's editor pages have left in localStorage.
import { attempt } from "./dom.js";

export const OUTBOX = "dungeon-outbox/";

/** The same for every revision of a draft. */
export const levelOf = (source) => source.split(":", 2).join(":");

/** Oldest first: { key, source, firstPage, at, size, edit }. */
export const unsentEdits = () =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(OUTBOX))
    .map((key) => ({ key, ...attempt(() => JSON.parse(localStorage.getItem(key))) }))
    .filter(({ source }) => source)
    .sort((one, other) => one.at - other.at);
