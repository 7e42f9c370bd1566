#include <stdio.h>

int main() {
	int c, r, k;
	scanf("%d %d", &c, &r);
	scanf("%d", &k);

	if (k >= c * r) {
		printf("0");
		return 0;
	}

	int x = 1, y = 0, s = 1;
	c--;
	while (1) {
		if (k <= r) { y += s * k; break; }
		y += s * r;
		k -= r--;
		if (k <= c) { x += s * k; break; }
		x += s * c;
		k -= c--;
		s *= -1;
	}
	printf("%d %d", x, y);
	return 0;
}
