// @rows
/** @type {(rows: number, cols: number) => number} */
function countTurns(rows, cols) {
  const untilRows = 2 * rows - 1;
  // @cols
  const untilCols = 2 * cols;
  // @turns
  return Math.min(untilRows, untilCols) - 1;
}

module.exports = { countTurns };
