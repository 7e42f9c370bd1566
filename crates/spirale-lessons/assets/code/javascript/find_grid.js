// @rank
/** @type {(rows: number, cols: number, number: number) => number[]} */
function cellOf(rows, cols, number) {
  const rank = rows * cols - number + 1;
  // @ring
  const root = Math.ceil(Math.sqrt((rows - cols) ** 2 + 4 * rank));
  const k = Math.floor((rows + cols - root) / 4);
  const height = rows - 2 * k, width = cols - 2 * k;
  const top = k, left = top;
  const bottom = top + height - 1, right = left + width - 1;
  // @corner
  let steps = height * width - rank;
  // @side1
  if (steps < width) return [top, left + steps];
  steps -= width - 1;
  // @side2
  if (steps < height) return [top + steps, right];
  steps -= height - 1;
  // @side3
  if (steps < width) return [bottom, right - steps];
  steps -= width - 1;
  // @side4
  return [bottom - steps, left];
}

module.exports = { cellOf };
