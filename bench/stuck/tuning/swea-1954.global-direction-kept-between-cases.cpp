#include<iostream>
#include<cstring>

using namespace std;

enum { RIGHT, DOWN, LEFT, UP };
int dy[] = { 0,1,0,-1 };
int dx[] = { 1,0,-1,0 };
int MAP[10][10];
int N, y, x;
int dir = RIGHT;

void init()
{
	memset(MAP, 0, sizeof(MAP));
	y = 0;
	x = -1;
}

bool canGo(int ny, int nx)
{
	return ny >= 0 && ny < N && nx >= 0 && nx < N && MAP[ny][nx] == 0;
}

int main(int argc, char** argv)
{
	int T;
	cin >> T;
	for (int test_case = 1; test_case <= T; ++test_case)
	{
		cin >> N;
		init();
		for (int k = 1; k <= N * N; k++)
		{
			if (!canGo(y + dy[dir], x + dx[dir])) dir = (dir + 1) % 4;
			y += dy[dir];
			x += dx[dir];
			MAP[y][x] = k;
		}
		cout << "#" << test_case << endl;
		for (int i = 0; i < N; i++)
		{
			for (int j = 0; j < N; j++) cout << MAP[i][j] << " ";
			cout << endl;
		}
	}
	return 0;
}
