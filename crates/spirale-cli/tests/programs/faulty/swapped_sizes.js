// boj-1952 | wrong answer | 2 3 | row-column-swapped
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [n, m] = line.split(" ").map(Number);
  console.log(m <= n ? 2 * m - 2 : 2 * n - 1);
});
