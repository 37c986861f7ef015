/** The English catalogue, for the text that the build writes into the page. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { forElement, useCatalogue } from "../../web/messages/messages.js";
import { ROOT } from "./files.js";

export const ENGLISH = readFileSync(join(ROOT, "web/messages/en.ftl"), "utf8");

useCatalogue("en-GB", ENGLISH);

/** @param {string} text */
const inQuotes = (text) => text.replace(/[&"\n]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @param {string} page HTML in which elements name their messages, as their last attribute */
export const withText = (page) =>
  page.replace(/ data-l10n-id="([^"]+)">/g, (_, name) => {
    const { html, attributes } = forElement(name);
    const written = attributes.map(([attribute, text]) => ` ${attribute}="${inQuotes(text)}"`);
    return `${written.join("")} data-l10n-id="${name}">${html}`;
  });

/** What preflight.js may have to say. */
export const excuses = () => ({
  file: forElement("start-file").html,
  webassembly: forElement("start-webassembly").html,
  old: forElement("start-old").html,
  unloaded: forElement("start-unloaded").html,
});
