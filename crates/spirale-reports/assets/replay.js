// @ts-check
// Plays the steps that the page lists. It only ever sets text, so the learner's words stay text.
(() => {
  const PAUSE_MS = 450;
  const byId = (/** @type {string} */ id) => document.getElementById(id);
  const button = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (byId(id));

  /** Without moving the page itself. @param {HTMLElement | null} line */
  function bringIntoView(line) {
    const source = line?.parentElement;
    if (line && source) source.scrollTop = line.offsetTop - source.clientHeight / 2;
  }

  const hint = /** @type {HTMLDetailsElement | null} */ (byId("hint"));
  hint?.addEventListener("toggle", () => {
    const line = byId(`line-${hint.dataset.line}`);
    line?.classList.toggle("hinted", hint.open);
    bringIntoView(line);
  });

  const replay = byId("replay");
  if (!replay) return;
  const steps = [...replay.querySelectorAll("li")];
  const last = steps.length - 1;
  let current = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;

  /** @param {"yours" | "right"} side */
  function draw(side) {
    for (const square of document.querySelectorAll(`#${side} td`)) {
      square.textContent = "";
      square.classList.remove("filled", "latest");
    }
    steps.slice(0, current + 1).forEach(({ dataset }, nth) => {
      const square = document.querySelector(`#${side} [data-cell="${dataset[side]}"]`);
      if (!square) return;
      square.textContent = dataset[`${side}Text`] ?? "";
      square.classList.add(nth === current ? "latest" : "filled");
    });
  }

  /** @param {number} nth */
  function show(nth) {
    current = Math.max(0, Math.min(last, nth));
    draw("yours");
    draw("right");
    steps.forEach((step, at) => (step.hidden = at !== current));
    replay?.classList.toggle("at-fault", current === last);
    document.querySelector("#source [aria-current]")?.removeAttribute("aria-current");
    const line = byId(`line-${steps[current].dataset.line}`);
    line?.setAttribute("aria-current", "step");
    bringIntoView(line);
    button("back").disabled = current === 0;
    button("next").disabled = button("end").disabled = current === last;
    if (current === last) setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = isPlaying ? setInterval(() => show(current + 1), PAUSE_MS) : undefined;
    const { play, pause } = button("play").dataset;
    button("play").textContent = (isPlaying ? pause : play) ?? "";
  }

  /** @param {number} nth */
  function goTo(nth) {
    setPlaying(false);
    show(nth);
  }

  button("back").addEventListener("click", () => goTo(current - 1));
  button("next").addEventListener("click", () => goTo(current + 1));
  button("end").addEventListener("click", () => goTo(last));
  button("play").addEventListener("click", () => {
    if (current === last) show(0);
    setPlaying(timer === undefined && last > 0);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") goTo(current - 1);
    if (key === "ArrowRight") goTo(current + 1);
  });
  show(0);
  setPlaying(last > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches);
})();
