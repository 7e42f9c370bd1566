const [X, Y] = require('fs').readFileSync(0, 'utf8').trim().split(' ').map(Number);
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

function countTurns() {
    let x = 0, y = 0, len = 1;
    if (X === 0 && Y === 0) return 0;
    for (let t = 0; t < 1000; t++) {
        for (let s = 0; s < len; s++) {
            x += DX[t % 4];
            y += DY[t % 4];
            if (x === X && y === Y) return t;
        }
        len++;
    }
    return -1;
}

console.log(countTurns());
