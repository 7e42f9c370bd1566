// @ts-check
// Packs the runtimes into generated/public/. They are compressed here, so that no host need do it.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const web = join(import.meta.dirname, "..");
const RUNTIMES = {
  python: {
    library: "pyodide",
    folder: ".",
    names: [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "python_stdlib.zip",
      "pyodide-lock.json",
    ],
  },
  clang: {
    library: "@yowasp/clang",
    folder: "gen",
    names: [
      "bundle.js",
      "llvm-resources.tar",
      ...["", 2, 3, 4].map((nth) => `llvm.core${nth}.wasm`),
    ],
  },
};

mkdirSync(join(web, "generated/public/runtimes"), { recursive: true });
/** @type {Record<string, object[]>} */
const packs = {};
for (const [runtime, { library, folder, names }] of Object.entries(RUNTIMES)) {
  const home = join(web, "node_modules", library);
  const { version } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  const pack = async (/** @type {string} */ name) => {
    // With .gz, some hosts would unpack it on the way.
    const path = `runtimes/${version}-${name}.pack`;
    const target = join(web, "generated/public", path);
    if (!existsSync(target)) {
      writeFileSync(target, await promisify(gzip)(readFileSync(join(home, folder, name))));
    }
    return { name, path, bytes: statSync(target).size };
  };
  packs[runtime] = await Promise.all(names.map(pack));
}
writeFileSync(join(web, "generated/runtimes.json"), JSON.stringify(packs, null, 1));
