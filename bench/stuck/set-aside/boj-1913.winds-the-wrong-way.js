let [n, t] = require('fs').readFileSync(0, 'utf-8').trim().split('\n').map(Number)
let g = [...Array(n)].map(() => Array(n).fill(0))
let dy = [0, 1, 0, -1]
let dx = [1, 0, -1, 0]
let y = 0, x = 0, d = 0, res

for (let v = n * n; v >= 1; v--) {
  g[y][x] = v
  if (v == t) res = [y + 1, x + 1]
  let ny = y + dy[d], nx = x + dx[d]
  if (ny < 0 || nx < 0 || ny >= n || nx >= n || g[ny][nx]) d = (d + 1) % 4
  y += dy[d]
  x += dx[d]
}
g.push(res)
console.log(g.map(r => r.join(' ')).join('\n'))
