// @ring
/** @type {(row: number, col: number) => number} */
function numberAt(row, col) {
  const k = Math.max(Math.abs(row), Math.abs(col));
  // @corner
  const side = 2 * k;
  let number = (side + 1) * (side + 1);
  // @side1
  if (row === k) return number - (k - col);
  number -= side;
  // @side2
  if (col === -k) return number - (k - row);
  number -= side;
  // @side3
  if (row === -k) return number - (k + col);
  number -= side;
  // @side4
  return number - (k + row);
}

module.exports = { numberAt };
