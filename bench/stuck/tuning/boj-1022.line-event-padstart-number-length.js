const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const getNum = (r, c) => {
  const k = Math.max(Math.abs(r), Math.abs(c));
  const last = (2 * k + 1) ** 2;
  if (r === k) return last - (k - c);
  if (c === -k) return last - 2 * k - (k - r);
  if (r === -k) return last - 4 * k - (k + c);
  return last - 6 * k - (k + r);
};

rl.on("line", (line) => {
  const [r1, c1, r2, c2] = line.trim().split(" ").map(Number);
  const board = [];
  for (let r = r1; r <= r2; r++) {
    const row = [];
    for (let c = c1; c <= c2; c++) row.push(getNum(r, c));
    board.push(row);
  }
  const max = Math.max(...board.flat());
  const width = max.length;
  board.forEach((row) => {
    console.log(row.map((v) => String(v).padStart(width, " ")).join(" "));
  });
  rl.close();
}).on("close", () => process.exit());
