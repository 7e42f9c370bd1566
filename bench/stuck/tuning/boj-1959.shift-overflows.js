const [m, n] = require('fs').readFileSync(0).toString().trim().split(' ').map(Number);
const short = Math.min(m, n);
const half = short >> 1;

const turns = ((short - 1) << 1) + (m > n ? 1 : 0);

let end;
if (short % 2 === 0) end = [half + 1, half];
else if (m > n) end = [m - half, half + 1];
else end = [half + 1, n - half];

console.log(turns);
console.log(end.join(' '));
