// @shell
/** @type {(row: number, col: number) => bigint} */
function numberAt(row, col) {
  const k = BigInt(Math.max(row, col) - 1);
  // @elbow
  const elbow = k * k + k + 1n;
  // @offset
  if (k % 2n === 1n) return elbow + BigInt(row - col);
  return elbow + BigInt(col - row);
}

module.exports = { numberAt };
