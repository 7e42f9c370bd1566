var input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
var r1 = parseInt(input[0]);
var c1 = parseInt(input[1]);
var r2 = parseInt(input[2]);
var c2 = parseInt(input[3]);

function calc(y, x) {
    var n = Math.max(Math.abs(y), Math.abs(x));
    var side = n * 2 + 1;
    var corner = side ^ 2;
    if (y == n) {
        return corner - n + x;
    } else if (x == -n) {
        return corner - 3 * n + y;
    } else if (y == -n) {
        return corner - 5 * n - x;
    } else {
        return corner - 7 * n - y;
    }
}

// 네 꼭짓점 중 제일 큰 수
var max = Math.max(calc(r1, c1), calc(r1, c2), calc(r2, c1), calc(r2, c2));
var width = max.toString().length;
for (var i = r1; i <= r2; i++) {
    var line = [];
    for (var j = c1; j <= c2; j++) {
        line.push(calc(i, j).toString().padStart(width, ' '));
    }
    console.log(line.join(' '));
}
