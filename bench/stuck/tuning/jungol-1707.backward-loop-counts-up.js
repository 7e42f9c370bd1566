const N = +require('fs').readFileSync(0).toString().trim();
const snail = Array.from({ length: N }, () => []);
let value = 1;

for (let s = 0, e = N - 1; s <= e; s++, e--) {
  // 윗줄
  for (let j = s; j <= e; j++) snail[s][j] = value++;
  // 오른쪽
  for (let i = s + 1; i <= e; i++) snail[i][e] = value++;
  // 아랫줄
  for (let j = e - 1; j >= s; j++) snail[e][j] = value++;
  // 왼쪽
  for (let i = e - 1; i > s; i--) snail[i][s] = value++;
}

console.log(snail.map((line) => line.join(' ')).join('\n'));
