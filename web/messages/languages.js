/** The languages that have a catalogue, and which of them a player gets. */

/** By tag, each under its own name. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

/** @param {string} tag */
function languageOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language].find((each) => Object.hasOwn(LANGUAGES, each));
  } catch {
    return undefined; // no tag at all
  }
}

/**
 * @param {unknown[]} wishes tags, the most wanted first
 * @returns {{language: string, locale: string}} the locale adds any region, for dates and numbers
 */
export function chooseLanguage(wishes) {
  const tags = wishes.map((tag) => String(tag).trim().replace("_", "-"));
  const language = tags.map(languageOf).find(Boolean) ?? "en";
  const regional = tags.find((tag) => languageOf(tag) === language && tag.includes("-"));
  return { language, locale: regional ?? language };
}
