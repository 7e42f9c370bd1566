// @table
const X_STEP = [0, -1, -1, 0, 1, 1];
const Y_STEP = [-1, 0, 1, 1, 0, -1];

// @ring
/** @type {(number: number) => number[]} */
function cellOf(number) {
  let k = 0, largest = 1;
  while (largest < number) {
    k += 1;
    largest += 6 * k;
  }
  // @corner
  let x = k, y = 0, back = largest - number;
  // @sides
  for (let way = 0; way < 6; way++) {
    const steps = Math.min(back, k);
    x += X_STEP[way] * steps;
    y += Y_STEP[way] * steps;
    back -= steps;
  }
  return [x, y];
}

module.exports = { cellOf };
