#include <iostream>
using namespace std;

int n, num = 1;
int board[101][101];

int main() {
    cin >> n;
    for (int layer = 0; layer < n / 2; layer++) {
        int last = n - 1 - layer;
        for (int j = layer; j < last; j++) board[layer][j] = num++;
        for (int i = layer; i < last; i++) board[i][last] = num++;
        for (int j = last; j > layer; j--) board[last][j] = num++;
        for (int i = last; i > layer; i--) board[i][layer] = num++;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cout << board[i][j] << " ";
        cout << endl;
    }
    return 0;
}
