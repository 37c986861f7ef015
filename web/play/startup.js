/** What the player sees of Python starting, and of anything that keeps a game off the table. */

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("../ui/splash.js").Splash} splash
 * @param {import("./dealer.js").Dealer} dealer
 */
export function reportStartup({ engine, session, navigation, table, notices }, splash, dealer) {
  engine.loading.listen((share) => {
    splash.showProgress(share);
    if (share === 1) table.elements.makeCards();
  });
  engine.ready.listen(() => notices.clear("engine"));
  engine.stalled.listen(() => {
    const text = "Loading has stalled. Check your connection, then wait or reload the page.";
    const actions = [{ label: "Reload", run: () => location.reload() }];
    if (session.view) notices.show("engine", { text, actions });
    else splash.showTrouble("stalled", text);
  });
  engine.failed.listen((fault) => {
    const cause = fault.trim().split("\n").at(-1)?.slice(0, 160);
    const text = `FreeCell could not load its rules. Check your connection, then reload the page; your games are safe. (${cause})`;
    splash.showTrouble("failed", text);
  });
  navigation.misled.listen((reason) => splash.showTrouble("address", reason));
  dealer.gaveUp.listen(() => {
    if (document.body.dataset.state !== "loading") return;
    splash.showTrouble("address", "No deal was chosen for this address.");
  });
}
