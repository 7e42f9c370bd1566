const [r1, c1, r2, c2] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const H = r2 - r1 + 1;
const W = c2 - c1 + 1;
const paper = Array.from({ length: H }, () => Array(W).fill(0));

let biggest = 0;
for (let y = r1; y <= r2; y++) {
  for (let x = c1; x <= c2; x++) {
    const ring = Math.max(Math.abs(x), Math.abs(y));
    const gap = 2 * ring + x + y;
    const num = 4 * ring * ring + 1 + (y >= x ? gap : -gap);
    paper[y + Math.abs(r1)][x + Math.abs(c1)] = num;
    if (num > biggest) biggest = num;
  }
}

const size = `${biggest}`.length;
let answer = "";
for (const row of paper) {
  answer += row.map((n) => `${n}`.padStart(size)).join(" ") + "\n";
}
console.log(answer.trimEnd());
