// leetcode-54 | wrong answer | [[1,2]] |
function spiralOrder(matrix) {
  const order = [];
  let [top, bottom, left, right] = [0, matrix.length - 1, 0, matrix[0].length - 1];
  for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
    for (let c = left; c <= right; c++) order.push(matrix[top][c]);
    for (let r = top + 1; r <= bottom; r++) order.push(matrix[r][right]);
    for (let c = right - 1; c >= left; c--) order.push(matrix[bottom][c]);
    for (let r = bottom - 1; r > top; r--) order.push(matrix[r][left]);
  }
  return order;
}
