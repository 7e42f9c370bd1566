// @ring
/** @type {(rows: number, cols: number, row: number, col: number) => number} */
function numberAt(rows, cols, row, col) {
  const k = Math.min(row, col, rows - 1 - row, cols - 1 - col);
  const height = rows - 2 * k, width = cols - 2 * k;
  const top = k, left = top;
  const bottom = top + height - 1, right = left + width - 1;
  // @corner
  let number = rows * cols - height * width + 1;
  // @side1
  if (row === top) return number + (col - left);
  number += width - 1;
  // @side2
  if (col === right) return number + (row - top);
  number += height - 1;
  // @side3
  if (row === bottom) return number + (right - col);
  number += width - 1;
  // @side4
  return number + (bottom - row);
}

module.exports = { numberAt };
