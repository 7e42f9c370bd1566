#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SQ(x) (x * x)

int cell(int r, int c)
{
	int k = MAX(abs(r), abs(c));
	int base = SQ(2 * k + 1);
	if (r == k) return base - (k - c);
	else if (c == -k) return base - (3 * k - r);
	else if (r == -k) return base - (5 * k + c);
	else return base - (7 * k + r);
}

int main()
{
	int r1, c1, r2, c2, r, c, big = 0, w = 0;
	scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
	for (r = r1; r <= r2; r++)
		for (c = c1; c <= c2; c++)
			big = MAX(big, cell(r, c));
	do {
		w++;
		big /= 10;
	} while (big);
	for (r = r1; r <= r2; r++) {
		for (c = c1; c <= c2; c++)
			printf("%*d%c", w, cell(r, c), c == c2 ? '\n' : ' ');
	}
	return 0;
}
