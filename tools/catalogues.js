/** Holds each translation to the English catalogue: `node tools/catalogues.js [LANGUAGE...]`. */

import { FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "../web/messages/languages.js";
import { catalogueOf } from "./site/messages.js";

// A language has the plural forms that it needs, and any other case may be left to the default.
const FREE_KEYS = /^(\d+|zero|one|two|few|many|other)$/;

/**
 * What a translation must keep: facts, cases, markup and the cards drawn. Through any message that
 * this one uses, since languages share out their words differently.
 * @param {unknown} part of a message, as Fluent parses it
 * @param {Map<string, unknown>} messages
 * @returns {string[]}
 */
function placeholdersOf(part, messages) {
  if (typeof part === "string") return part.match(/<[^>]+>/g) ?? [];
  if (typeof part !== "object" || !part) return [];
  const inner = Object.values(part).flatMap((each) => placeholdersOf(each, messages));
  const { type, name, args, selector, variants } = Object(part);
  if (type === "var") return [`$${name}`];
  if (type === "mesg" || type === "term") {
    const used = messages.get(type === "term" ? `-${name}` : name);
    const own = used ? placeholdersOf(used, messages) : [`unknown { ${name} }`];
    // A term sees only what it is given.
    return [`{ ${name} }`, ...inner, ...(type === "term" && used ? [] : own)];
  }
  if (type === "func" && name === "CHIP")
    return [...inner, `CHIP(${args[0].name ?? args[0].value})`];
  if (type === "select") {
    const keys = variants.map((/** @type {{key: {value: unknown}}} */ it) => String(it.key.value));
    const cases = keys.filter((/** @type {string} */ each) => !FREE_KEYS.test(each));
    return [
      ...inner,
      ...cases.map((/** @type {string} */ each) => `[${each}] of $${selector.name}`),
    ];
  }
  return inner;
}

/** @param {string} source */
function read(source) {
  const { body } = new FluentResource(source);
  const messages = new Map(body.map((message) => [message.id, message]));
  const entries = body.map(({ id, value, attributes }) => {
    const parts = Object.keys({ ...(value && { value }), ...attributes });
    const found = placeholdersOf({ value, attributes }, messages);
    return /** @type {const} */ ([id, new Set([...parts.map((it) => `.${it}`), ...found])]);
  });
  const written = Array.from(source.matchAll(/^(-?[a-z][\w-]*) *=/gm), ([, id]) => id);
  return { placeholders: new Map(entries), written };
}

/**
 * @param {string} english
 * @param {string} translation
 */
export function faultsOf(english, translation) {
  const [ours, theirs] = [read(english), read(translation)];
  const used = new Set([...theirs.placeholders.values()].flatMap((each) => [...each]));
  const faults = theirs.written.flatMap((id, at) => {
    if (!theirs.placeholders.has(id)) return `${id} has a slip in its syntax`;
    if (theirs.written.indexOf(id) < at) return `${id} is there twice`;
    const isUsed = ours.placeholders.has(id) || used.has(`{ ${id.replace(/^-/, "")} }`);
    return isUsed ? [] : `${id} is not used`;
  });
  for (const [id, wanted] of ours.placeholders) {
    const found = theirs.placeholders.get(id);
    if (!found) {
      faults.push(`${id} is missing`);
      continue;
    }
    const lacking = [...wanted].filter((each) => !found.has(each) && !each.startsWith("{"));
    // A language may tell more cases apart, and draw on words of its own.
    const extra = [...found].filter((each) => !wanted.has(each) && !/^[{[]|^\$form$/.test(each));
    faults.push(
      ...lacking.map((it) => `${id} lacks ${it}`),
      ...extra.map((it) => `${id} adds ${it}`),
    );
  }
  return faults;
}

if (process.argv[1] === import.meta.filename) {
  const asked = process.argv.slice(2);
  for (const language of asked.length ? asked : Object.keys(LANGUAGES)) {
    for (const fault of faultsOf(catalogueOf("en"), catalogueOf(language))) {
      console.error(`web/messages/${language}.ftl: ${fault}`);
      process.exitCode = 1;
    }
  }
}
