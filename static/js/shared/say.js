// @ts-check
// Messages. The server puts translations in place of their texts, so each must be one "literal".
import { LOCALE, pluralForm } from "./locale.js";

const NUMBERS = new Intl.NumberFormat(LOCALE);

/** @type {(value: unknown) => string} */
export function shown(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(LOCALE).format(value.map(shown));
  return typeof value === "number" ? NUMBERS.format(value) : String(value);
}

/** @type {(text: string, values?: Record<string, unknown>) => string} */
export const say = (text, values = {}) =>
  text.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));

/** @type {(context: string, text: string, values?: Record<string, unknown>) => string} */
export const sayIn = (_context, text, values) => say(text, values);

/**
 * It takes as many forms as the language has, then the count, then any other values.
 * @type {(...given: any[]) => string}
 */
export function sayCount(...given) {
  const at = given.findIndex((each) => typeof each === "number");
  return say(given[pluralForm(Math.abs(given[at]))], { count: given[at], ...given[at + 1] });
}

/** @type {(...texts: (string | false | undefined)[]) => string} */
export const sentences = (...texts) =>
  texts.reduce(
    (/** @type {string} */ first, second) =>
      first && second
        ? sayIn("two sentences in a row", "{first} {second}", { first, second })
        : first || second || "",
    "",
  );

/** @type {(sentence: string) => string} */
export const fullStop = (sentence) => sayIn("ends a sentence", "{sentence}.", { sentence });
