// @ts-check
// Stands in for clang and llvm-ar where there is none: the page's own compiler does the work.
// Usage: llvm.mjs clang|ar ARGUMENTS. It sees no disk, so what the arguments name is copied in.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { commands, Exit } from "@yowasp/clang";

/** @typedef {import("@yowasp/clang").Tree} Tree */

const [tool, ...words] = process.argv.slice(2);
/** @type {Tree} */
const tree = {};
/** @param {string} path */
const inside = (path) => [
  "disk",
  ...resolve(path)
    .split(/[:\\/]+/)
    .filter(Boolean),
];

/** @param {string[]} names */
const folderAt = (names) =>
  names.reduce((outer, name) => /** @type {Tree} */ (outer[name] ??= {}), tree);

/** @param {string} path */
function copyIn(path) {
  const names = inside(path);
  if (statSync(path).isFile()) {
    folderAt(names.slice(0, -1))[String(names.at(-1))] = readFileSync(path);
    return;
  }
  folderAt(names);
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory() || /\.[ch]$/.test(entry.name)) copyIn(join(path, entry.name));
  }
}

/** @param {string} word */
function translated(word) {
  if (word.startsWith("-") || !(isAbsolute(word) || existsSync(word))) return word;
  folderAt(inside(dirname(word)));
  // A source includes its neighbours.
  if (existsSync(word)) copyIn(word.endsWith(".c") ? dirname(word) : word);
  return inside(word).join("/");
}

const target =
  tool === "ar"
    ? words.find((word) => word.endsWith(".a"))
    : words.find((_, nth) => words[nth - 1] === "-o");
const printTo =
  (/** @type {NodeJS.WriteStream} */ stream) => (/** @type {Uint8Array | null} */ bytes) =>
    void (bytes && stream.write(bytes));
const options = {
  stdout: printTo(process.stdout),
  stderr: printTo(process.stderr),
  decodeASCII: false,
  fetchProgress() {},
};
try {
  const after = await commands[tool === "ar" ? "ar" : "clang"](
    words.map(translated),
    tree,
    options,
  );
  const made =
    target && inside(target).reduce((/** @type {any} */ outer, name) => outer?.[name], after);
  if (target && made) writeFileSync(target, made);
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  process.exitCode = error.code;
}
