/** Whether the host has the game as one file too. Some answer any address with their home page. */

const LEAST_BYTES = 1e6;

export const hasSingleFile = () =>
  fetch("freecell.html", { method: "HEAD" }).then(
    ({ ok, headers }) => ok && Number(headers.get("Content-Length") ?? LEAST_BYTES) >= LEAST_BYTES,
    () => false,
  );
