// Lays storage out as version 1 of the page left it. Never edit this, nor any other sample.
async ([stored, backup]) => {
  const name = `freecell:${new URL(".", location).pathname}`;
  for (const [key, value] of Object.entries(stored.local)) {
    localStorage.setItem(`${name}:${key}`, JSON.stringify(value));
  }
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    const database = opening.result;
    const games = database.createObjectStore("games", { keyPath: "id" });
    games.createIndex("status", "status");
    const results = database.createObjectStore("results", { keyPath: "id" });
    database.createObjectStore("aside", { autoIncrement: true });
    database.createObjectStore("meta").put(stored.last, "last");
    for (const game of backup.games) games.put(game);
    for (const result of backup.results) results.put(result);
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
};
