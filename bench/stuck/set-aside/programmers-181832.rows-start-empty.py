def solution(n):
    answer = [[] for i in range(n)]
    k = 1
    for t in range((n + 1) // 2):
        for i in range(t, n - t):
            answer[t][i] = k
            k += 1
        for i in range(t + 1, n - t):
            answer[i][n - t - 1] = k
            k += 1
        for i in range(n - t - 2, t - 1, -1):
            answer[n - t - 1][i] = k
            k += 1
        for i in range(n - t - 2, t, -1):
            answer[i][t] = k
            k += 1
    return answer
