#include <iostream>
using namespace std;

int R, C, K;
bool used[1001][1001];

int main() {
	cin >> R >> C >> K;
	if (K > R * C) {
		cout << 0;
		return 0;
	}
	int x = 1, y = 1;
	char dir = 'U';
	for (int i = 1; i < K; i++) {
		used[y][x] = true;
		if (dir == 'U' && (y == R || used[y + 1][x])) dir = 'R';
		else if (dir == 'R' && (x == C || used[y][x + 1])) dir = 'D';
		else if (dir == 'D' && (y == 1 || used[y - 1][x])) dir = 'L';
		else if (dir == 'L' && (x == 1 || used[y][x - 1])) dir = 'U';

		if (dir == 'U') y++;
		else if (dir == 'R') x++;
		else if (dir == 'D') y--;
		else x--;
	}
	cout << x << " " << y;
}
