const generateMatrix = (n) => {
  const grid = Array.from({ length: n }, () => Array(n).fill(0));
  const wall = { top: 0, bottom: n - 1, left: 0, right: n - 1 };
  let v = 1;
  while (v <= n * n) {
    for (let i = wall.left; i <= wall.right; i++) grid[wall.top][i] = v++;
    wall.top++;
    for (let i = wall.top; i <= wall.bottom; i++) grid[i][wall.right] = v++;
    wall.right--;
    for (let i = wall.right; i >= wall.left; i++) grid[wall.bottom][i] = v++;
    wall.bottom--;
    for (let i = wall.bottom; i >= wall.top; i--) grid[i][wall.left] = v++;
    wall.left++;
  }
  return grid;
};
