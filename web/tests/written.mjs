// Opens a page that spirale writes, in Chromium. Needs `cargo build`, and chromium on the PATH or
// in CHROMIUM.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const target =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});
export const folder = mkdtempSync(join(tmpdir(), "spirale-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** `trouble` collects every request, error and console message. */
export async function openPage(words, options = {}) {
  const file = join(folder, "page.html");
  rmSync(file, { force: true });
  spawnSync(join(target, "debug", "spirale"), [...words, "-o", file]);
  const page = await browser.newPage(options);
  const trouble = [];
  page.on(
    "request",
    (request) => request.url() === pathToFileURL(file).href || trouble.push(request.url()),
  );
  page.on("pageerror", (error) => trouble.push(error));
  page.on("console", (message) => trouble.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  return { page, trouble };
}

export const press = (page, name) => page.getByRole("button", { name }).click();
