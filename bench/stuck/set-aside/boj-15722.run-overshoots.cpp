#include <iostream>
#include <algorithm>
using namespace std;

struct Point { int x, y; };

int main() {
	int n;
	cin >> n;
	Point p = { 0, 0 };
	Point mv[4] = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };

	for (int i = 0; n > 0; i++) {
		int dist = i / 2 + 1;
		p.x += mv[i % 4].x * dist;
		p.y += mv[i % 4].y * dist;
		n -= dist;
	}
	cout << p.x << " " << p.y << "\n";
	return 0;
}
