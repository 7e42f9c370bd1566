// boj-15722
const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
let left = Number(require("fs").readFileSync(path).toString().trim());
let [x, y, dx, dy] = [0, 0, 0, 1];
for (let run = 0; left > 0; run++) {
  const length = Math.min(left, (run >> 1) + 1);
  [x, y, left, dx, dy] = [x + dx * length, y + dy * length, left - length, dy, -dx];
}
console.log(`${x} ${y}`);
