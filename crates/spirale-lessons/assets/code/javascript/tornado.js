// @table
const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [-1, 0, 1, 0];
const AHEAD = [2, 1, 1, 0, 0, 0, 0, -1, -1, 1];
const ASIDE = [0, 1, -1, 1, -1, 2, -2, 1, -1, 0];
const PERCENT = [5, 10, 10, 7, 7, 2, 2, 1, 1];

// @scatter
/** @type {(grid: number[][], ...cellAndWay: number[]) => number} */
function scatter(grid, row, col, way) {
  const n = grid.length, sand = grid[row][col];
  let lost = 0;
  for (let i = 0; i < 10; i++) {
    const share = i < 9 ? Math.floor((sand * PERCENT[i]) / 100) : grid[row][col];
    const r = row + AHEAD[i] * ROW_STEP[way] + ASIDE[i] * COL_STEP[way];
    const c = col + AHEAD[i] * COL_STEP[way] + ASIDE[i] * ROW_STEP[way];
    grid[row][col] -= share;
    if (0 <= r && r < n && 0 <= c && c < n) grid[r][c] += share;
    else lost += share;
  }
  return lost;
}

// @walk
/** @type {(grid: number[][]) => number} */
function sandLost(grid) {
  const n = grid.length;
  let row = (n - 1) / 2, col = row, total = 0;
  for (let run = 0; run < 2 * n - 1; run++) {
    for (let i = 0; i < Math.min(Math.floor(run / 2) + 1, n - 1); i++) {
      row += ROW_STEP[run % 4];
      col += COL_STEP[run % 4];
      total += scatter(grid, row, col, run % 4);
    }
  }
  return total;
}

module.exports = { sandLost };
