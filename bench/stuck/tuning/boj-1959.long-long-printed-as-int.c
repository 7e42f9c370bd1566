#include <stdio.h>
typedef long long ll;

int main() {
	ll m, n, cnt, r, c;
	scanf("%lld %lld", &m, &n);

	if (m <= n) {
		cnt = 2 * (m - 1);
		r = m / 2 + 1;
		if (m % 2) c = n - m / 2;
		else c = m / 2;
	}
	else {
		cnt = 2 * n - 1;
		c = (n + 1) / 2;
		if (n % 2) r = m - n / 2;
		else r = n / 2 + 1;
	}
	printf("%d\n", cnt);
	printf("%lld %lld\n", r, c);
	return 0;
}
