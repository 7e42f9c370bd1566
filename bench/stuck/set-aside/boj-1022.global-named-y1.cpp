#include <iostream>
#include <cmath>
#include <algorithm>
using namespace std;

int y1, x1, y2, x2;
int res[50][5];

int calc(int y, int x)
{
	int k = max(abs(y), abs(x));
	int prev = (2 * k - 1) * (2 * k - 1);
	if (k == 0) return 1;
	if (x == k && y < k) return prev + k - y;
	if (y == -k) return prev + 3 * k - x;
	if (x == -k) return prev + 5 * k + y;
	return prev + 7 * k + x;
}

int main()
{
	cin >> y1 >> x1 >> y2 >> x2;
	int mx = 0;
	for (int i = 0; i <= y2 - y1; i++)
		for (int j = 0; j <= x2 - x1; j++) {
			res[i][j] = calc(y1 + i, x1 + j);
			mx = max(mx, res[i][j]);
		}
	int len = (int)log10(mx) + 1;
	for (int i = 0; i <= y2 - y1; i++) {
		for (int j = 0; j <= x2 - x1; j++) {
			cout.width(len);
			cout << res[i][j] << ' ';
		}
		cout << '\n';
	}
}
