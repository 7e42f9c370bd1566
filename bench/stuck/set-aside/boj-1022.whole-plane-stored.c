#include <stdio.h>

int paper[10003][10003];
int r1, c1, r2, c2;

void put(int r, int c, int v)
{
	paper[r + 5001][c + 5001] = v;
}

int main()
{
	int r = 0, c = 0, v = 1, i, j, k;
	int max = 0, len = 0;
	scanf("%d %d %d %d", &r1, &c1, &r2, &c2);

	put(0, 0, 1);
	for (k = 1; k <= 5000; k++) {
		put(r, ++c, ++v);
		for (i = 1; i < 2 * k; i++) put(--r, c, ++v);
		for (i = 0; i < 2 * k; i++) put(r, --c, ++v);
		for (i = 0; i < 2 * k; i++) put(++r, c, ++v);
		for (i = 0; i < 2 * k; i++) put(r, ++c, ++v);
	}

	for (i = r1 + 5001; i <= r2 + 5001; i++)
		for (j = c1 + 5001; j <= c2 + 5001; j++)
			if (max < paper[i][j]) max = paper[i][j];
	for (; max; max /= 10) len++;

	for (i = r1 + 5001; i <= r2 + 5001; i++) {
		for (j = c1 + 5001; j <= c2 + 5001; j++)
			printf("%*d ", len, paper[i][j]);
		printf("\n");
	}
	return 0;
}
