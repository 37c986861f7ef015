/** Wiring only: makes the parts, and introduces them to each other. */

import { Table } from "./board/table.js";
import { Engine } from "./engine/client.js";
import { choosingCommands } from "./play/choosing.js";
import { Coach } from "./play/coach.js";
import { wireControls } from "./play/controls.js";
import { Dealer } from "./play/dealer.js";
import { applySettings, showGames } from "./play/display.js";
import { watchEndings } from "./play/endings.js";
import { Keeper } from "./play/keeper.js";
import { Navigation } from "./play/navigation.js";
import { goOffline } from "./play/offline.js";
import { Player } from "./play/player.js";
import { recordCommands } from "./play/records.js";
import { Reviewer } from "./play/reviewer.js";
import { watchStorage } from "./play/safekeeping.js";
import { Session } from "./play/session.js";
import { sharingCommands } from "./play/sharing.js";
import { reportStartup } from "./play/startup.js";
import { byId } from "./shared/dom.js";
import { Database } from "./storage/database.js";
import { Games } from "./storage/games.js";
import { Results } from "./storage/results.js";
import { Settings } from "./storage/settings.js";
import { openDialog } from "./ui/dialogs.js";
import { drawPictures, showCensus } from "./ui/help.js";
import { Notices } from "./ui/notices.js";
import { Splash } from "./ui/splash.js";
import { statusInWords } from "./ui/status.js";

function makeParts() {
  const engine = new Engine(BUILD.worker);
  const database = new Database();
  const settings = new Settings(database);
  const results = new Results(database);
  const games = new Games(database, results);
  const keeper = new Keeper(games);
  const session = new Session(engine, keeper, settings);
  const navigation = new Navigation(engine, session, games, keeper);
  const screen = { table: new Table(byId("table")), notices: new Notices() };
  return { engine, database, settings, results, games, keeper, session, navigation, ...screen };
}

function start() {
  const parts = makeParts();
  const { engine, session, navigation, settings, notices } = parts;
  const focusTable = wireControls(
    parts,
    (command) => commands[command](),
    () => reviewer.leave(),
  );
  const splash = new Splash();
  showGames(parts, splash);
  applySettings(parts);
  const dealer = new Dealer(parts);
  const coach = new Coach(parts);
  const player = new Player(session, focusTable);
  const reviewer = new Reviewer(parts, focusTable);
  const showMe = () => coach.layOutWin(() => player.open(true));

  /** @type {import("./play/parts.js").Commands} */
  const commands = {
    newGame: () => dealer.deal(),
    playOn: () => navigation.playOn(),
    restart: () => session.request("restart"),
    undo: () => session.request("undo"),
    redo: () => session.request("redo"),
    hint: () => coach.hint(),
    verdict: () => coach.verdict(),
    takeBack: () => coach.takeBack(),
    showMe,
    review() {
      player.close();
      return reviewer.review();
    },
    coach: () => openDialog("coach"),
    menu: () => openDialog("menu"),
    settings: () => openDialog("settings"),
    keys: () => openDialog("keys"),
    async help() {
      drawPictures();
      openDialog("help");
      showCensus(await engine.call("census"));
    },
    status() {
      const elapsed = settings.values.showClock ? session.clock.elapsed : undefined;
      if (session.view) notices.flash(statusInWords(session.view, elapsed));
    },
    ...choosingCommands(parts, dealer),
    ...recordCommands(parts, dealer, reviewer),
    ...sharingCommands(parts, dealer, showMe),
  };

  watchEndings(parts, coach);
  watchStorage(parts);
  reportStartup(parts, splash, dealer);
  // After the first deal, which would otherwise wait while the whole build is stored.
  engine.ready.listen(() => setTimeout(goOffline, 500, parts));
  navigation.start();
}

// preflight.js has explained, if this browser cannot run the game.
if (!document.documentElement.dataset.start) {
  document.documentElement.dataset.start = "started";
  start();
}
