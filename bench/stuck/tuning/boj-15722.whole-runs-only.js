let n = Number(require('fs').readFileSync('/dev/stdin').toString());
let x = 0;
let y = 0;

for (let k = 0; n > 0; k++) {
  const len = Math.floor(k / 2) + 1;
  if (k % 4 === 0) y += len;
  else if (k % 4 === 1) x += len;
  else if (k % 4 === 2) y -= len;
  else x -= len;
  n -= len;
}

console.log(x + ' ' + y);
