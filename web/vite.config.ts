import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Gives the service worker the files of this build. */
const offline: Plugin = {
  name: "offline",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = JSON.stringify([
      "./",
      ...Object.keys(bundle).filter((name) => name !== "index.html"),
    ]);
    const build = createHash("sha256").update(files).digest("hex").slice(0, 12);
    const source = readFileSync("src/offline.js", "utf8")
      .replace('["FILES"]', files)
      .replace('"BUILD"', `"${build}"`);
    this.emitFile({ type: "asset", fileName: "offline.js", source });
  },
};

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  plugins: [offline],
  worker: { format: "es" },
  build: {
    target: "es2023",
    chunkSizeWarningLimit: 700,
    license: { fileName: "licences/page.txt" },
  },
});
