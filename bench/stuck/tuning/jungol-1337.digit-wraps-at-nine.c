#include <stdio.h>
int t[101][101];
int digit;

int next(void) {
  int now = digit;
  digit = (digit + 1) % 9;
  return now;
}

int main(void) {
  int n, x = -1, y = -1;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    for (int j = i; j < n; j++) {
      if (i % 3 == 0) { x++; y++; } // 대각선
      else if (i % 3 == 1) y--;     // 왼쪽
      else x--;                     // 위
      t[x][y] = next();
    }
  }
  for (int i = 0; i < n; i++) {
    for (int j = 0; j <= i; j++) printf("%d ", t[i][j]);
    puts("");
  }
  return 0;
}
