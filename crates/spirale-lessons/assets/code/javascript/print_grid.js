const { fillGrid } = require("./fill_runs.js"); // @use fill_runs

// @read
const n = Number(require("fs").readFileSync(0, "utf8"));
const grid = fillGrid(n, n);
// @print
console.log(grid.map((line) => line.join(" ")).join("\n"));
