// Clicks through a lesson's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, press } from "./written.mjs";

const open = (question, options) => openPage(["explain", ...question.split(" ")], options);
const position = (page) => page.locator("output").textContent();

test("next and back go through the steps, with no request and no error", async () => {
  const { page, trouble } = await open("at -3 0 --lang en");
  assert.ok(await page.locator("#back").isDisabled());
  for (const equation of ["= 49", "49 − 6 = 43", "43 − 6 = 37", "37 − 3 = 34"]) {
    await press(page, "Next");
    assert.ok((await page.locator("li[aria-current]").textContent()).endsWith(equation));
  }
  assert.ok(await page.locator("#next").isDisabled());
  assert.equal(await page.locator(".target text").textContent(), "34");
  await press(page, "Back");
  assert.equal(await position(page), "4 / 5");
  assert.deepEqual(trouble, []);
});

test("the answer is nowhere to be seen until the last step", async () => {
  const { page } = await open("at -3 0 --code python --lang en");
  while (await page.locator("#next").isEnabled()) {
    assert.equal(
      await page
        .getByText(/\b34\b/)
        .filter({ visible: true })
        .count(),
      0,
    );
    await press(page, "Next");
  }
  assert.match(await page.locator("body").innerText(), /holds 34/);
});

test("a step lights its code and shows its variables", async () => {
  const { page, trouble } = await open("at -3 0 --code c --lang en");
  const seen = async () => [
    await page.locator("#code .lit").innerText(),
    await page.locator("#variables").innerText(),
  ];
  assert.match((await seen()).join(" "), /k = .*k = 3/s);
  await press(page, "Next");
  assert.match((await seen()).join(" "), /side = 2 \* k;.*side = 6.*number = 49/s);
  assert.deepEqual(trouble, []);
});

test("arrow keys fill the grid run by run, and stop at the ends", async () => {
  const { page } = await open("grid 2 3 --method walls --lang en");
  const filled = [];
  await page.keyboard.press("ArrowLeft");
  for (let step = 0; step < 7; step++) {
    filled.push(
      (await page.locator("g:not(.empty) text").allTextContents()).filter(Boolean).length,
    );
    await page.keyboard.press("ArrowRight");
  }
  assert.deepEqual(filled, [0, 0, 3, 4, 6, 6, 6]);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await position(page), "5 / 6");
});

test("play moves on by itself until it is paused or the lesson ends", async () => {
  const { page } = await open("at -3 0 --lang ko");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press(page, "재생");
  await page.clock.runFor(2500);
  await press(page, "멈춤");
  await page.clock.runFor(9000);
  assert.equal(await position(page), "2 / 5");
  await press(page, "재생");
  await page.clock.runFor(60_000);
  assert.deepEqual(
    [await position(page), await page.locator("#play").textContent()],
    ["5 / 5", "재생"],
  );
});

test("without scripts, the picture and every step show, and the buttons do not", async () => {
  const { page } = await open("at -3 0 --lang en", { javaScriptEnabled: false });
  assert.equal(await page.locator("#steps li:visible").count(), 5);
  assert.ok(await page.locator("figure svg").isVisible());
  assert.match(await page.locator("#steps").innerText(), /holds 34/);
  assert.equal(await page.locator("button:visible").count(), 0);
});

test("on a phone nothing is too wide, and the current step is clear of the picture", async () => {
  for (const question of ["grid 5 --outward --lang ko", "at -9223372036854775807 5 --lang en"]) {
    const { page } = await open(question, { viewport: { width: 360, height: 640 } });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    while (await page.locator("#next").isEnabled()) {
      await page.locator("#next").click();
      const figure = await page.locator("figure").boundingBox();
      const step = await page.locator("li[aria-current]").boundingBox();
      assert.ok(step.y >= figure.y + figure.height - 1 && step.y < 640, question);
    }
  }
});

test("the colours follow the reader's light or dark setting", async () => {
  for (const [colorScheme, isLight] of [
    ["light", true],
    ["dark", false],
  ]) {
    const { page } = await open("find 34", { colorScheme });
    const colours = await page.evaluate(() =>
      ["backgroundColor", "color"].map((name) => getComputedStyle(document.body)[name]),
    );
    assert.deepEqual(
      colours.map((colour) => Number(colour.match(/\d+/)[0]) > 128),
      [isLight, !isLight],
    );
  }
});
