const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

rl.on("line", (line) => {
  lines.push(Number(line));
}).on("close", () => {
  const [n, goal] = lines;
  const arr = [];
  for (let i = 0; i < n; i++) arr.push(new Array(n).fill(0));

  let top = 0, bottom = n - 1, left = 0, right = n - 1;
  let cur = n * n;
  while (cur > 0) {
    for (let i = top; i <= bottom; i++) arr[i][left] = cur--;
    left++;
    for (let i = left; i <= right; i++) arr[bottom][i] = cur--;
    bottom--;
    for (let i = bottom; i >= top; i--) arr[i][right] = cur--;
    right--;
    for (let i = right; i >= left; i--) arr[top][i] = cur--;
    top++;
  }

  const r = arr.findIndex((row) => row.includes(goal));
  const c = arr[r].indexOf(goal);
  arr.forEach((row) => console.log(row.join(" ")));
  console.log(r + 1 + " " + c + 1);
});
