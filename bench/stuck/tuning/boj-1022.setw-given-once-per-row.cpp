#include <iostream>
#include <iomanip>
#include <string>
#include <algorithm>
using namespace std;

struct Window {
	int r1, c1, r2, c2;
	int v[50][5];
} w;

int calc(int y, int x) {
	int k = max(abs(y), abs(x));
	int e = (2 * k + 1) * (2 * k + 1);
	return y == k ? e - k + x : x == -k ? e - 3 * k + y : y == -k ? e - 5 * k - x : e - 7 * k - y;
}

int main() {
	ios::sync_with_stdio(false); cin.tie(NULL);
	cin >> w.r1 >> w.c1 >> w.r2 >> w.c2;
	int H = w.r2 - w.r1 + 1, W = w.c2 - w.c1 + 1, best = 0;
	for (int i = 0; i < H; i++)
		for (int j = 0; j < W; j++) {
			w.v[i][j] = calc(w.r1 + i, w.c1 + j);
			best = max(best, w.v[i][j]);
		}
	int len = to_string(best).size();
	for (int i = 0; i < H; i++) {
		cout << setw(len);
		for (int j = 0; j < W; j++) {
			cout << w.v[i][j] << (j + 1 < W ? " " : "\n");
		}
	}
}
