/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
var spiralOrder = function (matrix) {
  const n = matrix.length;
  const ans = [];
  for (let layer = 0; layer < n / 2; layer++) {
    const last = n - 1 - layer;
    for (let j = layer; j <= last; j++) ans.push(matrix[layer][j]);
    for (let i = layer + 1; i <= last; i++) ans.push(matrix[i][last]);
    if (last === layer) break;
    for (let j = last - 1; j >= layer; j--) ans.push(matrix[last][j]);
    for (let i = last - 1; i > layer; i--) ans.push(matrix[i][layer]);
  }
  return ans;
};
