// @table
const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];
const EMPTY = 0;

// @start
/** @type {(rows: number, cols: number) => number[][]} */
function fillGrid(rows, cols) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(EMPTY));
  let row = 0, col = -1, number = 0, way = 0;
  for (let i = 0; i < rows * cols; i++) {
    // @turn
    const r = row + ROW_STEP[way], c = col + COL_STEP[way];
    const isInside = 0 <= r && r < rows && 0 <= c && c < cols;
    if (!isInside || grid[r][c] !== EMPTY) way = (way + 1) % 4;
    // @write
    row += ROW_STEP[way];
    col += COL_STEP[way];
    number += 1;
    grid[row][col] = number;
  }
  return grid;
}

module.exports = { fillGrid };
