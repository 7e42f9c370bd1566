const fs = require("fs");
const n = parseInt(fs.readFileSync("/dev/stdin").toString());

function cell(i, j) {
  const k = Math.min(i, j, n - 1 - i, n - 1 - j);
  const before = 4 * k * (n - k);
  const d = i + j - 2 * k;
  if (i <= j) return before + d + 1;
  return before + 4 * (n - 2 * k - 1) - d + 1;
}

for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    console.log(cell(i, j) + " ");
  }
  console.log();
}
