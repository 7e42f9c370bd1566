// @table
const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];

// @start
/** @type {(rows: number, cols: number) => number[][]} */
function fillGrid(rows, cols) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  let row = 0, col = -1, number = 0;
  let length = cols, other = rows - 1, way = 0;
  while (length > 0) {
    // @run
    for (let i = 0; i < length; i++) {
      row += ROW_STEP[way];
      col += COL_STEP[way];
      number += 1;
      grid[row][col] = number;
    }
    // @turn
    way = (way + 1) % 4;
    [length, other] = [other, length - 1];
  }
  return grid;
}

module.exports = { fillGrid };
