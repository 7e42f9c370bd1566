// @rings
/** @type {(grid: number[][], times: number) => void} */
function rotateRings(grid, times) {
  const rows = grid.length, cols = grid[0].length;
  for (let k = 0; 2 * k + 1 < Math.min(rows, cols); k++) {
    // @take
    const bottom = rows - 1 - k, right = cols - 1 - k;
    const cells = [];
    for (let col = k; col < right; col++) cells.push([k, col]);
    for (let row = k; row < bottom; row++) cells.push([row, right]);
    for (let col = right; col > k; col--) cells.push([bottom, col]);
    for (let row = bottom; row > k; row--) cells.push([row, k]);
    const values = cells.map(([row, col]) => grid[row][col]);
    // @shift
    const length = cells.length, shift = times % length;
    // @put
    cells.forEach(([row, col], i) => {
      grid[row][col] = values[(i + shift) % length];
    });
  }
}

module.exports = { rotateRings };
