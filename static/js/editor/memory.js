// What this browser remembers about a level, beside its rooms.
import { attempt } from "../shared/dom.js";
import { state } from "./page.js";

const MOST_KEPT = 50;

const thisLevel = () => state.address ?? state.source;

/** It follows the level when a first edit makes a draft of it. */
export function memoryOf(key) {
  const stored = () => attempt(() => JSON.parse(localStorage.getItem(key))) ?? [];
  let keptAs = thisLevel();
  return {
    recall: () => stored().find(({ address }) => address === keptAs),
    keep(facts) {
      const others = stored().filter(({ address }) => ![keptAs, thisLevel()].includes(address));
      keptAs = thisLevel();
      const all = facts ? [{ address: keptAs, ...facts }, ...others] : others;
      attempt(() => localStorage.setItem(key, JSON.stringify(all.slice(0, MOST_KEPT))));
    },
  };
}
