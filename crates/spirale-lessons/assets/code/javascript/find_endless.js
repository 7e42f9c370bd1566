// @ring
/** @type {(number: number) => number[]} */
function cellOf(number) {
  const k = Math.floor((Math.sqrt(number - 1) + 1) / 2);
  if (k === 0) return [0, 0];
  // @corner
  const side = 2 * k;
  const largest = (side + 1) * (side + 1);
  const back = largest - number;
  // @divide
  const passed = Math.floor(back / side), steps = back % side;
  // @cell
  if (passed === 0) return [k, k - steps];
  if (passed === 1) return [k - steps, -k];
  if (passed === 2) return [-k, -k + steps];
  return [-k + steps, k];
}

module.exports = { cellOf };
