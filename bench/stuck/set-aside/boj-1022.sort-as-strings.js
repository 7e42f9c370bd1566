const fs = require('fs');
const [r1, c1, r2, c2] = fs.readFileSync(0).toString().trim().split(' ').map(Number);

const value = (r, c) => {
  const k = Math.max(Math.abs(r), Math.abs(c));
  const end = (2 * k + 1) ** 2;
  if (r === k) return end - (k - c);
  if (c === -k) return end - 2 * k - (k - r);
  if (r === -k) return end - 4 * k - (k + c);
  return end - 6 * k - (k + r);
};

const board = [];
for (let r = r1; r <= r2; r++) {
  const row = [];
  for (let c = c1; c <= c2; c++) row.push(value(r, c));
  board.push(row);
}

const all = board.flat().sort();
const len = String(all[all.length - 1]).length;
console.log(board.map((row) => row.map((v) => String(v).padStart(len)).join(' ')).join('\n'));
