var generateMatrix = function (n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(0));
  let low = 0, high = n - 1, value = 1;
  while (low <= high) {
    for (let c = low; c <= high; c++) grid[low][c] = value++;
    for (let r = low + 1; r <= high; r++) grid[r][high] = value++;
    for (let c = high - 1; c >= low; c++) grid[high][c] = value++;
    for (let r = high - 1; r > low; r--) grid[r][low] = value++;
    low++;
    high--;
  }
  return grid;
};
