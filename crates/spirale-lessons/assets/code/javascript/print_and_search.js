const { fillGrid } = require("./fill_growing.js"); // @use fill_growing

// @read
const input = require("fs").readFileSync(0, "utf8");
const [n, target] = input.trim().split(/\s+/).map(Number);
const grid = fillGrid(n);
// @print
console.log(grid.map((line) => line.join(" ")).join("\n"));
// @search
const row = grid.findIndex((line) => line.includes(target));
console.log(`${row + 1} ${grid[row].indexOf(target) + 1}`);
