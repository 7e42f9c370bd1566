// @ts-check
// Writes the notices of all that the site carries. Vite adds those of the page's own libraries.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const web = join(import.meta.dirname, "..");
const folder = join(web, "generated/public/licences");
/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", words, { cwd: web, maxBuffer: 1 << 26 }).toString();

const tree = [
  "--package=spirale-wasm",
  "--target=wasm32-unknown-unknown",
  "--edges=normal",
  "--prefix=none",
];
const used = new Set(
  cargo("tree", ...tree)
    .split("\n")
    .map((line) => line.split(" ", 2).join(" ")),
);
/** @type {{name: string, version: string, license: string, manifest_path: string}[]} */
const crates = JSON.parse(cargo("metadata", "--format-version=1")).packages;
const notices = crates
  .filter(({ name, version }) => used.has(`${name} v${version}`))
  .map(({ name, version, license, manifest_path: manifest }) => {
    const files = readdirSync(dirname(manifest), { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name),
    );
    const texts = files.map((file) => readFileSync(join(dirname(manifest), file.name), "utf8"));
    return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
  });

cpSync(join(web, "licences"), folder, { recursive: true });
cpSync(join(web, "../LICENSE-APACHE"), join(folder, "apache-2.0.txt"));
cpSync(join(web, "../LICENSE-MIT"), join(folder, "spirale-mit.txt"));
cpSync(
  join(web, "../crates/spirale-judge/assets/vendor/LICENSE-LODASH"),
  join(folder, "lodash.txt"),
);
cpSync(
  join(web, "node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT"),
  join(folder, "wasi-shim.txt"),
);
writeFileSync(join(folder, "crates.txt"), notices.join("\n\n"));
