#include <stdio.h>

int arr[101][101];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main(void)
{
	int n, i, j;
	int x = 1, y = 1, d = 0;
	scanf("%d", &n);

	// 테두리
	for (i = 0; i <= n + 1; i++) {
		arr[0][i] = -1;
		arr[n + 1][i] = -1;
		arr[i][0] = -1;
		arr[i][n + 1] = -1;
	}
	for (i = 1; i <= n * n; i++) {
		arr[x][y] = i;
		if (arr[x + dx[d]][y + dy[d]] != 0)
			d = (d + 1) % 4;
		x += dx[d];
		y += dy[d];
	}
	for (i = 1; i <= n; i++) {
		for (j = 1; j <= n; j++)
			printf("%d ", arr[i][j]);
		printf("\n");
	}
	return 0;
}
