const { numberAt } = require("./at_endless.js"); // @use at_endless

// @window
/** @type {(r1: number, c1: number, r2: number, c2: number) => number[][]} */
function windowOf(r1, c1, r2, c2) {
  const rows = [];
  for (let row = r1; row <= r2; row++) {
    const line = [];
    for (let col = c1; col <= c2; col++) line.push(numberAt(row, col));
    rows.push(line);
  }
  return rows;
}

module.exports = { windowOf };
