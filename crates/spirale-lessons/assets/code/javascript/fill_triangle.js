// @table
const ROW_STEP = [1, 0, -1];
const COL_STEP = [1, -1, 0];

// @start
/** @type {(n: number) => number[][]} */
function fillTriangle(n) {
  const grid = Array.from({ length: n }, (_, r) => Array(r + 1).fill(0));
  let row = -1, col = -1, number = 0;
  for (let run = 0; run < n; run++) {
    // @run
    const way = run % 3, length = n - run;
    for (let i = 0; i < length; i++) {
      row += ROW_STEP[way];
      col += COL_STEP[way];
      number += 1;
      grid[row][col] = number;
    }
  }
  return grid;
}

module.exports = { fillTriangle };
