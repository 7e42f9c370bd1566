const { windowOf } = require("./window_formula.js"); // @use window_formula

// @read
const input = require("fs").readFileSync(0, "utf8");
const [r1, c1, r2, c2] = input.trim().split(/\s+/).map(Number);
const rows = windowOf(r1, c1, r2, c2);
// @width
const width = String(Math.max(...rows.flat())).length;
// @print
for (const line of rows) {
  console.log(line.map((number) => String(number).padStart(width)).join(" "));
}
