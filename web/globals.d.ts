// Written into the scripts by tools/site/.
declare const BUILD: import("./types.js").Build;
declare const RUNTIME: import("./types.js").Runtime;
declare const FILES: import("workbox-precaching").PrecacheEntry[];
