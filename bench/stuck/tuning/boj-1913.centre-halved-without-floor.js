var input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
var N = Number(input[0]);
var target = Number(input[1]);
var map = [];
for (var i = 0; i < N; i++) map.push(new Array(N).fill(0));

var mid = N / 2;
var y = mid, x = mid;
var num = 1, turn = 0, where = '';

// 상 우 하 좌
while (num <= N * N) {
	var len = Math.floor(turn / 2) + 1;
	for (var s = 0; s < len && num <= N * N; s++) {
		map[y][x] = num;
		if (num === target) where = (y + 1) + ' ' + (x + 1);
		num++;
		switch (turn % 4) {
			case 0: y--; break;
			case 1: x++; break;
			case 2: y++; break;
			case 3: x--; break;
		}
	}
	turn++;
}
console.log(map.map(function (r) { return r.join(' '); }).join('\n'));
console.log(where);
