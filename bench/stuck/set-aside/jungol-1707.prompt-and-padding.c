#include <stdio.h>

int map[100][100];

void fill(int s, int len, int num)
{
	int i;
	if (len <= 0) return;
	if (len == 1) {
		map[s][s] = num;
		return;
	}
	for (i = 0; i < len - 1; i++) map[s][s + i] = num++;
	for (i = 0; i < len - 1; i++) map[s + i][s + len - 1] = num++;
	for (i = len - 1; i > 0; i--) map[s + len - 1][s + i] = num++;
	for (i = len - 1; i > 0; i--) map[s + i][s] = num++;
	fill(s + 1, len - 2, num);
}

int main(void)
{
	int n, i, j;
	printf("크기를 입력하세요 : ");
	scanf("%d", &n);
	fill(0, n, 1);
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++) {
			printf("%4d", map[i][j]);
		}
		printf("\n");
	}
	return 0;
}
