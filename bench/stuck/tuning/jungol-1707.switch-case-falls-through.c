#include <stdio.h>

int arr[102][102];

int main(void)
{
	int n, i, j;
	int x = 1, y = 0, dir = 0, num = 1;
	int len;

	scanf("%d", &n);
	len = n;
	do {
		for (i = 0; i < len; i++) {
			switch (dir) {
			case 0:
				y++;
				break;
			case 1:
				x++;
				break;
			case 2:
				y--;
			case 3:
				x--;
				break;
			}
			arr[x][y] = num++;
		}
		if (dir % 2 == 0) len--;
		dir = (dir + 1) % 4;
	} while (len > 0);

	for (i = 1; i <= n; i++) {
		for (j = 1; j <= n; j++)
			printf("%d ", arr[i][j]);
		printf("\n");
	}
	return 0;
}
