/** The site's worker, which finds Python beside itself. */

import { runPython } from "./python.js";

runPython(self.location.href, new URL(RUNTIME.loader, self.location.href).href);
