// @shell
/** @type {(number: number) => number[]} */
function cellOf(number) {
  const k = Math.floor(Math.sqrt(number - 1));
  // @elbow
  const elbow = k * k + k + 1, past = number - elbow;
  // @legs
  const before = k + 1 + Math.min(past, 0), after = k + 1 - Math.max(past, 0);
  return k % 2 === 1 ? [before, after] : [after, before];
}

module.exports = { cellOf };
