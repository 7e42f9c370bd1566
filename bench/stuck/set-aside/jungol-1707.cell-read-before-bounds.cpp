#include <iostream>
#include <vector>
using namespace std;

int main()
{
	int n;
	cin >> n;
	vector<vector<int>> v(n, vector<int>(n, 0));

	int dr[] = { 0,1,0,-1 }; // 우 하 좌 상
	int dc[] = { 1,0,-1,0 };
	int r = 0, c = 0, d = 0;

	for (int k = 1; k <= n * n; k++)
	{
		v[r][c] = k;
		int nr = r + dr[d];
		int nc = c + dc[d];
		if (v[nr][nc] != 0 || nr < 0 || nr >= n || nc < 0 || nc >= n)
		{
			d++;
			if (d == 4) d = 0;
		}
		r += dr[d];
		c += dc[d];
	}

	for (auto& row : v)
	{
		for (int e : row) cout << e << ' ';
		cout << '\n';
	}
}
