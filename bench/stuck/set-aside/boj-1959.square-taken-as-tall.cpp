#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    long long M, N;
    cin >> M >> N;

    if (M < N) cout << (M - 1) * 2 << '\n';
    else cout << (N - 1) * 2 + 1 << '\n';

    // 바깥 껍질 벗기기
    long long shell = (min(M, N) - 1) / 2;
    M -= shell * 2;
    N -= shell * 2;

    long long r = shell + 1, c = shell + 1;
    if (M == 1) c += N - 1;
    else if (N == 1) r += M - 1;
    else r += 1;
    cout << r << ' ' << c << '\n';
    return 0;
}
