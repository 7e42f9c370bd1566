// @edges
/** @type {(matrix: number[][]) => number[]} */
function spiralOrder(matrix) {
  const order = [];
  let top = 0, bottom = matrix.length - 1;
  let left = 0, right = matrix[0].length - 1;
  while (top <= bottom && left <= right) {
    // @top
    for (let c = left; c <= right; c++) order.push(matrix[top][c]);
    top++;
    // @right
    for (let r = top; r <= bottom; r++) order.push(matrix[r][right]);
    right--;
    // @stop
    if (top > bottom || left > right) break;
    // @bottom
    for (let c = right; c >= left; c--) order.push(matrix[bottom][c]);
    bottom--;
    // @left
    for (let r = bottom; r >= top; r--) order.push(matrix[r][left]);
    left++;
  }
  return order;
}

module.exports = { spiralOrder };
