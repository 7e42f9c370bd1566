// @table
const ROW_STEP = [1, 0, -1, 0];
const COL_STEP = [0, 1, 0, -1];

// @plan
/** @type {(rows: number, cols: number) => number[][]} */
function fillGrid(rows, cols) {
  let row = -1, col = 0, length = rows, other = cols - 1;
  const lengths = [];
  while (length > 0) {
    row += ROW_STEP[lengths.length % 4] * length;
    col += COL_STEP[lengths.length % 4] * length;
    lengths.push(length);
    [length, other] = [other, length - 1];
  }
  lengths[0] -= 1;
  // @start
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  let number = 1;
  grid[row][col] = number;
  for (let run = lengths.length - 1; run >= 0; run--) {
    // @run
    for (let i = 0; i < lengths[run]; i++) {
      row -= ROW_STEP[run % 4];
      col -= COL_STEP[run % 4];
      number += 1;
      grid[row][col] = number;
    }
  }
  return grid;
}

module.exports = { fillGrid };
