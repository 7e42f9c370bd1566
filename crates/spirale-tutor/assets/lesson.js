// @ts-check
"use strict";

const steps = [...document.querySelectorAll("li")];
const cells = [...document.querySelectorAll("g")];
const [back, play, next] = document.querySelectorAll("button");
const position = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
let current = 0;
let timer = 0;

/** @param {number} step @returns {void} */
function show(step) {
  current = Math.max(0, Math.min(step, steps.length - 1));
  steps.forEach((item) => item.removeAttribute("aria-current"));
  steps[current].setAttribute("aria-current", "step");
  cells.forEach((cell) => cell.setAttribute("class", (cell.dataset.looks ?? "").split(",")[current]));
  position.value = `${current + 1} / ${steps.length}`;
  back.disabled = current === 0;
  next.disabled = current === steps.length - 1;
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
  show(step);
}

/** @returns {void} */
function start() {
  if (next.disabled) show(0);
  play.textContent = play.dataset.pause ?? "";
  timer = window.setInterval(() => {
    show(current + 1);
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
