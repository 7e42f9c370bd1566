// @table
const ROW_STEP = [0, -1, 0, 1];
const COL_STEP = [1, 0, -1, 0];
const SIZE = 31;

// @start
/** @type {(limit: number) => number} */
function firstSumAbove(limit) {
  const grid = Array.from({ length: SIZE }, () => Array(SIZE).fill(0));
  let row = (SIZE - 1) / 2, col = row, run = 0, walked = 0;
  let total = (grid[row][col] = 1);
  while (total <= limit) {
    // @move
    row += ROW_STEP[run % 4];
    col += COL_STEP[run % 4];
    if (++walked === Math.floor(run / 2) + 1) [run, walked] = [run + 1, 0];
    // @add
    total = 0;
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) total += grid[r][c];
    }
    grid[row][col] = total;
  }
  return total;
}

module.exports = { firstSumAbove };
