// @table
const ROW_STEP = [1, 1, -1, -1];
const COL_STEP = [1, -1, -1, 1];

// @start
/** @type {(size: number) => number[][]} */
function fillDiamond(size) {
  const grid = Array.from({ length: size }, () => Array(size).fill(0));
  const middle = (size - 1) / 2;
  let number = 0;
  for (let k = 0; k < middle; k++) {
    // @ring
    let row = k, col = middle;
    const length = middle - k;
    for (let way = 0; way < 4; way++) {
      // @side
      for (let i = 0; i < length; i++) {
        number += 1;
        grid[row][col] = number;
        row += ROW_STEP[way];
        col += COL_STEP[way];
      }
    }
  }
  // @middle
  grid[middle][middle] = number + 1;
  return grid;
}

module.exports = { fillDiamond };
