import "./support.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { faultsOf } from "../../tools/catalogues.js";
import { catalogueOf, ENGLISH } from "../../tools/site/messages.js";
import { chooseLanguage, LANGUAGES } from "../../web/messages/languages.js";
import { forElement, inWords, t, useCatalogue } from "../../web/messages/messages.js";

test("the first wish that has a catalogue is met, in the browser's region", () => {
  for (const [wishes, language, locale] of [
    [[null, "browser", "pt-BR", "de-CH", "en"], "de", "de-CH"],
    [["FR", "de", "en-US", "fr-CA"], "fr", "fr-CA"],
    [["zh_CN"], "zh-Hans", "zh-CN"],
    [["zh"], "zh-Hans", "zh-Hans"],
    [["zh-TW", "ja"], "ja", "ja"],
    [["<b>", undefined, "en-US@posix"], "en", "en"],
  ])
    assert.deepEqual(chooseLanguage(wishes), { language, locale });
});

test("the check finds what is missing, unused or changed", () => {
  const english =
    "a = { $n } <b>x</b>\nb = { a }\nc =\n { $k ->\n [home] h\n *[other] o\n }\nd = d";
  const other = "a = { $m }\nb = { a }\nc =\n { $k ->\n *[other] o\n }\ne = e\nf = {";
  assert.deepEqual(faultsOf(english, english), []);
  assert.deepEqual(
    faultsOf(english, other).filter((fault) => !fault.startsWith("b")),
    [
      "e is not used",
      "f has a slip in its syntax",
      "a lacks $n",
      "a lacks <b>",
      "a lacks </b>",
      "a adds $m",
      "c lacks [home] of $k",
      "d is missing",
    ],
  );
});

const CARDS = /^(cards?|onto|under|wanted|goal|later|base|other|home|above)$/;
const factFor = (name, number) =>
  CARDS.test(name) ? "QH" : name === "date" ? new Date(0) : number;

for (const language of Object.keys(LANGUAGES)) {
  test(`every message in ${language} can be said, for none, one and many`, () => {
    useCatalogue(language, catalogueOf(language));
    const names = [...new Set(ENGLISH.match(/(?<=\$)\w+/g))];
    for (const number of [0, 1, 7]) {
      const facts = Object.fromEntries(names.map((name) => [name, factFor(name, number)]));
      for (const { id, value } of new FluentResource(ENGLISH).body) {
        const said = value ? inWords({ code: id, facts }) : forElement(id).attributes[0][1];
        assert.doesNotMatch(said, /[{}]/, id);
      }
    }
  });
}

test("cards have their own names, with the right articles", () => {
  const covered = (language, card) => {
    useCatalogue(language, catalogueOf(language));
    return t("where-home", { card });
  };
  assert.match(covered("de", "AS"), /^Das Pik-Ass /);
  assert.match(covered("de", "QH"), /^Die Herz-Dame /);
  assert.match(covered("fr", "AS"), /^L’as de pique /);
  assert.match(covered("fr", "QH"), /^La dame de cœur /);
  assert.match(covered("es", "QH"), /^La reina de corazones /);
});
