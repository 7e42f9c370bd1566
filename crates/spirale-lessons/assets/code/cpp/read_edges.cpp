#include <vector>
using namespace std;

// @edges
vector<int> spiral_order(const vector<vector<int>>& matrix) {
    vector<int> order;
    int rows = matrix.size(), cols = matrix[0].size();
    int top = 0, bottom = rows - 1, left = 0, right = cols - 1;
    while (top <= bottom && left <= right) {
        // @top
        for (int c = left; c <= right; c++) order.push_back(matrix[top][c]);
        top++;
        // @right
        for (int r = top; r <= bottom; r++) order.push_back(matrix[r][right]);
        right--;
        // @stop
        if (top > bottom || left > right) break;
        // @bottom
        for (int c = right; c >= left; c--) order.push_back(matrix[bottom][c]);
        bottom--;
        // @left
        for (int r = bottom; r >= top; r--) order.push_back(matrix[r][left]);
        left++;
    }
    return order;
}
