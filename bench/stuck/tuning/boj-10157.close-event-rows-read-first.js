const rl = require('readline').createInterface({ input: process.stdin });
const lines = [];

rl.on('line', function (l) {
	lines.push(l.trim());
});
rl.on('close', function () {
	const [R, C] = lines[0].split(' ').map((v) => +v);
	const K = +lines[1];
	console.log(findSeat(C, R, K));
});

function findSeat(C, R, K) {
	if (K > C * R) return '0';
	let minX = 1, maxX = C, minY = 1, maxY = R;
	let x = 1, y = 1, dir = 'up';
	for (let k = 1; k < K; k++) {
		if (dir === 'up' && y === maxY) { dir = 'right'; minX++; }
		else if (dir === 'right' && x === maxX) { dir = 'down'; maxY--; }
		else if (dir === 'down' && y === minY) { dir = 'left'; maxX--; }
		else if (dir === 'left' && x === minX) { dir = 'up'; minY++; }

		if (dir === 'up') y++;
		else if (dir === 'right') x++;
		else if (dir === 'down') y--;
		else x--;
	}
	return `${x} ${y}`;
}
