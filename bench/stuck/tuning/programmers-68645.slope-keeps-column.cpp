#include <string>
#include <vector>

using namespace std;

int tri[1001][1001];

vector<int> solution(int n) {
    vector<int> answer;
    int x = -1, y = 0, num = 1;
    int state = 0;

    for (int len = n; len >= 1; len--) {
        for (int k = 0; k < len; k++) {
            switch (state) {
                case 0:
                    x++;
                    break;
                case 1:
                    y++;
                    break;
                case 2:
                    x--;
                    break;
            }
            tri[x][y] = num++;
        }
        state = (state + 1) % 3;
    }

    for (int i = 0; i < n; i++)
        for (int j = 0; j <= i; j++)
            answer.push_back(tri[i][j]);
    return answer;
}
