const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [C, R] = input[0].split(' ').map(Number);
const K = Number(input[1]);

function solve() {
  const used = Array.from({ length: R + 1 }, () => Array(C + 1).fill(false));
  const dx = [0, 1, 0, -1];
  const dy = [1, 0, -1, 0];
  let x = 1;
  let y = 1;
  let d = 0;
  for (let t = 1; t <= C * R; t++) {
    if (t === K) break;
    used[y][x] = true;
    const nx = x + dx[d];
    const ny = y + dy[d];
    if (nx < 1 || nx > C || ny < 1 || ny > R || used[ny][nx]) d = (d + 1) % 4;
    x += dx[d];
    y += dy[d];
  }
  return `${y} ${x}`;
}

console.log(solve());
