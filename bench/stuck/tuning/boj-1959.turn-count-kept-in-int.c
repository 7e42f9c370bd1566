#include <stdio.h>
typedef long long ll;

int main(void) {
	ll m, n, r, c;
	int turn;
	scanf("%lld %lld", &m, &n);

	ll ring = ((m < n ? m : n) - 1) / 2;
	m -= ring * 2;
	n -= ring * 2;
	turn = ring * 4;
	r = c = ring + 1;

	// 남은 부분
	if (m == 1) {
		c += n - 1;
	} else if (n == 1) {
		turn += 1;
		r += m - 1;
	} else if (m == 2) {
		turn += 2;
		r += 1;
	} else {
		turn += 3;
		r += 1;
	}
	printf("%d\n", turn);
	printf("%lld %lld\n", r, c);
	return 0;
}
