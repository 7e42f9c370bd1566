// @table
const ROW_STEP = [0, -1, 0, 1];
const COL_STEP = [1, 0, -1, 0];

// @start
/** @type {(r1: number, c1: number, r2: number, c2: number) => number[][]} */
function windowOf(r1, c1, r2, c2) {
  const rows = Array.from({ length: r2 - r1 + 1 }, () => Array(c2 - c1 + 1));
  const reach = Math.max(...[r1, c1, r2, c2].map(Math.abs));
  let row = 0, col = 0, number = 1;
  for (let run = 0; run <= 4 * reach; run++) {
    // @run
    const length = Math.floor(run / 2) + 1;
    const toRow = row + ROW_STEP[run % 4] * length;
    const toCol = col + COL_STEP[run % 4] * length;
    // @clip
    const top = Math.max(Math.min(row, toRow), r1);
    const bottom = Math.min(Math.max(row, toRow), r2);
    const left = Math.max(Math.min(col, toCol), c1);
    const right = Math.min(Math.max(col, toCol), c2);
    for (let r = top; r <= bottom; r++) {
      for (let c = left; c <= right; c++) {
        rows[r - r1][c - c1] = number + Math.abs(r - row) + Math.abs(c - col);
      }
    }
    // @jump
    [row, col, number] = [toRow, toCol, number + length];
  }
  return rows;
}

module.exports = { windowOf };
