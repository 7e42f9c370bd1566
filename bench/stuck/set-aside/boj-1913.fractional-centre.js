const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(input[0]);
const K = Number(input[1]);
const map = Array.from(Array(N), () => new Array(N).fill(0));

let x = N / 2;
let y = x;
let num = 1;
let step = 1;
let sign = -1;
let where = '';

function put() {
  map[y][x] = num;
  if (num === K) where = `${y + 1} ${x + 1}`;
  num++;
}

while (num <= N * N) {
  for (let i = 0; i < step; i++) {
    put();
    y += sign;
  }
  if (num > N * N) break;
  for (let i = 0; i < step; i++) {
    put();
    x -= sign;
  }
  sign *= -1;
  step++;
}

console.log(map.map((v) => v.join(' ')).join('\n'));
console.log(where);
