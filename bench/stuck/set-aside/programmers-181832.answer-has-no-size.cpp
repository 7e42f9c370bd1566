#include <string>
#include <vector>

using namespace std;

vector<vector<int>> solution(int n) {
    vector<vector<int>> answer;
    int s = 0, e = n - 1;
    int cnt = 1;

    while (cnt <= n * n) {
        for (int i = s; i <= e; i++) answer[s][i] = cnt++;
        for (int i = s + 1; i <= e; i++) answer[i][e] = cnt++;
        for (int i = e - 1; i >= s; i--) answer[e][i] = cnt++;
        for (int i = e - 1; i > s; i--) answer[i][s] = cnt++;
        s++;
        e--;
    }
    return answer;
}
