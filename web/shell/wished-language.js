/** The player's language: by the address, their setting, or their browser. Preflight asks too. */

import { chooseLanguage } from "../messages/languages.js";
import { readLocal } from "../storage/local.js";

export const wishedLanguage = () =>
  chooseLanguage([
    new URLSearchParams(location.search).get("lang"),
    Object(readLocal("settings")).values?.language,
    ...navigator.languages,
  ]);
