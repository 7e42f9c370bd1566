const n = Number(require('fs').readFileSync(0, 'utf8'));
const grid = [];
for (let i = 0; i < n; i++) {
    grid[i] = new Array(n).fill(0);
}

let row = 0;
let col = -1;
let count = 1;
let len = n;
let dir = 0;

while (len > 0) {
    for (let i = 0; i < len; i++) {
        switch (dir) {
            case 0:
                col++;
            case 1:
                row++;
            case 2:
                col--;
            case 3:
                row--;
        }
        grid[row][col] = count++;
    }
    if (dir % 2 === 0) len--;
    dir = (dir + 1) % 4;
}

for (let i = 0; i < n; i++) {
    console.log(grid[i].join(' '));
}
