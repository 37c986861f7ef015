/** Fetches the runtime's files side by side, and counts their bytes as they come. */

const WASM = "application/wasm";

/**
 * Pyodide has no hook for progress, asks for its files one after another, and hangs if
 * WebAssembly comes with the wrong type. So its requests are answered from here.
 * @param {URL[]} addresses
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<unknown>} rejects if any download fails
 */
export function downloadAhead(addresses, onBytes) {
  const fromNetwork = self.fetch.bind(self);
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  self.fetch = (request, options) => {
    const early = responses.get(String(request));
    responses.delete(String(request));
    return early ?? fromNetwork(request, options);
  };
  return Promise.all(
    addresses.map(async (address) => {
      const fetched = fromNetwork(address).then((response) => {
        if (!response.ok) throw new Error(`${address.pathname} gave ${response.status}`);
        return { counted: response.clone(), response: withRightType(address, response) };
      });
      responses.set(
        address.href,
        fetched.then(({ response }) => response),
      );
      const reader = (await fetched).counted.body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        onBytes(part.value.length);
      }
    }),
  );
}

/**
 * A response is left whole where it can be, since browsers then cache its compiled code.
 * @param {URL} address
 * @param {Response} response
 */
function withRightType(address, response) {
  const isWrong =
    address.pathname.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
  return isWrong ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
}
