#include <stdio.h>

int table[1000][1000];

int main()
{
	int N, M;
	int r = 0, c = 0, dir = 0;
	int R = 0, C = 0;

	scanf("%d%d", &N, &M);

	for (int v = N * N; v >= 1; v--)
	{
		table[r][c] = v;
		if (v == M)
		{
			R = r + 1;
			C = c + 1;
		}
		switch (dir)
		{
		case 0:
			r++;
			if (r == N - 1 || table[r + 1][c]) dir = 1;
			break;
		case 1:
			c++;
			if (c == N - 1 || table[r][c + 1]) dir = 2;
			break;
		case 2:
			r--;
			if (r == 0 || table[r - 1][c]) dir = 3;
		case 3:
			c--;
			if (table[r][c - 1]) dir = 0;
			break;
		}
	}

	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < N; j++)
			printf("%d ", table[i][j]);
		printf("\n");
	}
	printf("%d %d\n", R, C);
	return 0;
}
