// @table
const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];

// @start
/** @type {(n: number) => number[][]} */
function fillGrid(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(0));
  let row = (n - 1) / 2, col = (n - 1) / 2, number = 1;
  grid[row][col] = number;
  for (let run = 0; run < 2 * n - 1; run++) {
    // @length
    const way = run % 4;
    const length = Math.min(Math.floor(run / 2) + 1, n - 1);
    // @run
    for (let i = 0; i < length; i++) {
      row += ROW_STEP[way];
      col += COL_STEP[way];
      number += 1;
      grid[row][col] = number;
    }
  }
  return grid;
}

module.exports = { fillGrid };
