#include <stdio.h>

int main(void)
{
	int test_case, T;
	int num = 1;
	setbuf(stdout, NULL);
	scanf("%d", &T);
	for (test_case = 1; test_case <= T; ++test_case)
	{
		int N, i, j;
		int arr[10][10] = { 0, };
		scanf("%d", &N);
		int top = 0, bottom = N - 1, left = 0, right = N - 1;
		while (top <= bottom)
		{
			for (i = left; i <= right; i++) arr[top][i] = num++;
			top++;
			for (i = top; i <= bottom; i++) arr[i][right] = num++;
			right--;
			for (i = right; i >= left; i--) arr[bottom][i] = num++;
			bottom--;
			for (i = bottom; i >= top; i--) arr[i][left] = num++;
			left++;
		}
		printf("#%d\n", test_case);
		for (i = 0; i < N; i++)
		{
			for (j = 0; j < N; j++) printf("%d ", arr[i][j]);
			printf("\n");
		}
	}
	return 0;
}
