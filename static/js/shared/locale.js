// For another language, webapp/language/scripts.py writes this file anew.
export const LOCALE = "en-GB";
export const pluralForm = (n) => Number(n !== 1);
