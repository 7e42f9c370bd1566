// leetcode-885
var spiralMatrixIII = function (rows, cols, r, c) {
  const cells = [];
  for (let run = 0, dr = 0, dc = 1; cells.length < rows * cols; run++, [dr, dc] = [dc, -dr]) {
    for (let i = 0; i <= run >> 1; i++, r += dr, c += dc) {
      if (r >= 0 && r < rows && c >= 0 && c < cols) cells.push([r, c]);
    }
  }
  return cells;
};
console.log(spiralMatrixIII(1, 4, 0, 0)); // a local test
