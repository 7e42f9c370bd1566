#include <stdio.h>
#include <stdlib.h>

int main(void) {
	int n, find;
	scanf("%d %d", &n, &find);

	int** board = (int**)malloc(sizeof(int) * n);
	for (int i = 0; i < n; i++)
		board[i] = (int*)malloc(sizeof(int) * n);

	int num = n * n;
	int lo = 0, hi = n - 1;
	while (lo < hi) {
		for (int i = lo; i < hi; i++) board[i][lo] = num--;
		for (int i = lo; i < hi; i++) board[hi][i] = num--;
		for (int i = hi; i > lo; i--) board[i][hi] = num--;
		for (int i = hi; i > lo; i--) board[lo][i] = num--;
		lo++;
		hi--;
	}
	board[n / 2][n / 2] = 1;

	int ax = 0, ay = 0;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			printf("%d ", board[i][j]);
			if (board[i][j] == find) {
				ax = i + 1;
				ay = j + 1;
			}
		}
		printf("\n");
	}
	printf("%d %d\n", ax, ay);

	for (int i = 0; i < n; i++) free(board[i]);
	free(board);
	return 0;
}
