// programmers-181832
using System;

public class Solution {
    public int[,] solution(int n) {
        int[,] answer = new int[n, n];
        int r = 0, c = -1, num = 1, step = 1;
        for (int len = n; len > 0; len--) {
            for (int i = 0; i < len; i++) { c += step; answer[r, c] = num++; }
            for (int i = 1; i < len; i++) { r += step; answer[r, c] = num++; }
            step = -step;
        }
        return answer;
    }
}
