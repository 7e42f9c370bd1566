// @ts-check
"use strict";

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const steps = all("#steps li");
const cells = all("g");
const parts = all("#code [data-part]");
const [variables] = all("#variables");
const [back, play, next] = document.querySelectorAll("button");
const position = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
let current = 0;
let furthest = 0;
let timer = 0;

/** @param {HTMLElement} cell @returns {void} */
function paint(cell) {
  const { looks = "", texts } = cell.dataset;
  cell.setAttribute("class", looks.split(",")[current]);
  const number = cell.querySelector("text");
  if (number && texts !== undefined) number.textContent = texts.split(",")[current];
}

/** Lights the code that carries out a step, and lists its variables.
 * @param {HTMLElement} step @returns {void} */
function light(step) {
  for (const part of parts) {
    const isLit = part.dataset.part === step.dataset.part;
    part.classList.toggle("lit", isLit);
    // Only the listing scrolls, so that the picture stays where it is.
    if (isLit) part.parentElement?.scrollTo({ top: part.offsetTop - 24 });
  }
  const chips = (step.dataset.values ?? "").split(";").filter(Boolean).map((textContent) =>
    Object.assign(document.createElement("code"), { textContent }));
  variables?.replaceChildren(...chips);
}

/** @param {number} step @returns {void} */
function show(step) {
  current = Math.max(0, Math.min(step, steps.length - 1));
  furthest = Math.max(furthest, current);
  steps.forEach((item, place) => {
    item.removeAttribute("aria-current");
    // A step that has not been reached would give the answer away.
    item.hidden = place > furthest;
  });
  steps[current].setAttribute("aria-current", "step");
  cells.forEach(paint);
  light(steps[current]);
  position.value = `${current + 1} / ${steps.length}`;
  back.disabled = current === 0;
  next.disabled = current === steps.length - 1;
}

/** @param {number} step @returns {void} */
function moveTo(step) {
  show(step);
  steps[current].scrollIntoView({ block: "nearest" });
}

/** @returns {void} */
function pause() {
  window.clearInterval(timer);
  timer = 0;
  play.textContent = play.dataset.play ?? "";
}

/** @param {number} step @returns {void} */
function jump(step) {
  pause();
  moveTo(step);
}

/** @returns {void} */
function start() {
  if (next.disabled) moveTo(0);
  play.textContent = play.dataset.pause ?? "";
  timer = window.setInterval(() => {
    moveTo(current + 1);
    if (next.disabled) pause();
  }, 2000);
}

back.addEventListener("click", () => jump(current - 1));
next.addEventListener("click", () => jump(current + 1));
play.addEventListener("click", () => (timer ? pause() : start()));
steps.forEach((item, step) => item.addEventListener("click", () => jump(step)));
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "ArrowLeft") jump(current - 1);
  if (event.key === "ArrowRight") jump(current + 1);
});
document.querySelector("nav")?.removeAttribute("hidden");
show(0);
