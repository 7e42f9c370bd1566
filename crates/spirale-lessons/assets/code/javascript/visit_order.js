// @table
const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];

// @start
/** @type {(...sizeAndStart: number[]) => number[][]} */
function visitOrder(rows, cols, row, col) {
  const order = [[row, col]];
  for (let run = 0; order.length < rows * cols; run++) {
    // @run
    const way = run % 4, length = Math.floor(run / 2) + 1;
    for (let i = 0; i < length; i++) {
      row += ROW_STEP[way];
      col += COL_STEP[way];
      if (0 <= row && row < rows && 0 <= col && col < cols) {
        order.push([row, col]);
      }
    }
  }
  return order;
}

module.exports = { visitOrder };
