#include<iostream>
#include<cstring>
using namespace std;

int MAP[11][11];
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { 1, 0, -1, 0 };
int N;

void dfs(int x, int y, int dir, int cnt)
{
	MAP[x][y] = cnt;
	if (cnt == N * N) return;
	int nx = x + dx[dir], ny = y + dy[dir];
	if (nx < 0 || ny < 0 || nx >= N || ny >= N || MAP[nx][ny] != 0)
		dfs(x, y, (dir + 1) % 4, cnt);
	else
		dfs(nx, ny, dir, cnt + 1);
}

int main(int argc, char** argv)
{
	int test_case;
	int T;
	cin >> T;
	for (test_case = 1; test_case <= T; ++test_case)
	{
		cin >> N;
		dfs(0, 0, 0, 1);
		cout << "#" << N << endl;
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) cout << MAP[i][j] << " ";
			cout << endl;
		}
	}
	return 0;
}
