#include <iostream>
using namespace std;

int snail[999][999];

void makeSnail(int n) {
	int number = 1;
	int row = 0, col = -1;
	int sign = 1;

	while (n > 0) {
		for (int i = 0; i < n; i++) {
			col += sign;
			snail[row][col] = number++;
		}
		n--;
		for (int i = 0; i < n; i++) {
			row += sign;
			snail[row][col] = number++;
		}
		sign = -sign;
	}
}

int main() {
	int n, want, wantRow = 0, wantCol = 0;
	cin >> n >> want;
	makeSnail(n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			cout << snail[i][j] << " ";
			if (snail[i][j] == want) {
				wantRow = i + 1;
				wantCol = j + 1;
			}
		}
		cout << "\n";
	}
	cout << wantRow << " " << wantCol << "\n";
	return 0;
}
