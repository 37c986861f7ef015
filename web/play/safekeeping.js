/** Tells the player how storage is doing, and moves everything out to a file and back. */

import { today } from "../shared/days.js";
import { byId } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { exportAll, importAll } from "../storage/backup.js";
import { attempt } from "../ui/dialogs.js";
import { download } from "../ui/outbox.js";

/** @type {Record<string, string>} */
const KINDS = { games: "A saved game", results: "A result", settings: "Your list of settings" };

/** @param {import("./parts.js").Parts} parts */
export function watchStorage({ database, settings, keeper, notices }) {
  /** @type {string | undefined} */
  let told;
  database.trouble.listen((why) => {
    if (why === told) return;
    told = why;
    byId("not-saving").hidden = !why;
    if (!why) return notices.clear("storage");
    notices.show("storage", { text: `Not saving: ${why}. You can play on.`, tone: "bad" });
  });
  database.setAside.listen(({ kind, reason }) => {
    const text = `${KINDS[kind]} ${reason}. It has been set aside unchanged, and Export in Settings includes it.`;
    notices.show("aside", { text });
  });
  keeper.copied.listen(() =>
    notices.flash("This game went on in another tab too. Both are kept: see Unfinished games."),
  );

  // Only for the installed app: elsewhere some browsers would interrupt with a question.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();

  byId("export").addEventListener("click", () =>
    attempt("data-outcome", async () => {
      await keeper.written;
      download(await exportAll(database, settings), `freecell-${today()}.json`);
      return "Exported.";
    }),
  );
  const picker = byId("import-file", HTMLInputElement);
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    attempt("data-outcome", async () => {
      const { games, results, aside } = await importAll(database, settings, file);
      const unread = aside ? ` Set aside as unreadable: ${counted(aside, "item")}.` : "";
      if (!games && !results) return `Nothing new was in that file.${unread}`;
      return `Imported ${counted(games, "game")} and ${counted(results, "result")}.${unread}`;
    }).finally(() => {
      picker.value = "";
    });
  });
}
