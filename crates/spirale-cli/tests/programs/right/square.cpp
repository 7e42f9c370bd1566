// programmers-181832
#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> solution(int n) {
    vector<vector<int>> rows(n, vector<int>(n, n * n));
    for (int low = 0, high = n - 1, number = 1; low < high; low++, high--) {
        for (int i = low; i < high; i++) rows[low][i] = number++;
        for (int i = low; i < high; i++) rows[i][high] = number++;
        for (int i = high; i > low; i--) rows[high][i] = number++;
        for (int i = high; i > low; i--) rows[i][low] = number++;
    }
    cout << "done" << endl;
    return rows;
}

int main() { cout << solution(3)[0][0]; }
