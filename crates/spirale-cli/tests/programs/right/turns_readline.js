// boj-1952
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [m, n] = line.split(" ").map(Number);
  console.log(m <= n ? 2 * m - 2 : 2 * n - 1);
});
