function solution(n) {
    const answer = Array.from({ length: n }, () => Array(n).fill(0));
    const move = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    let [x, y, dir] = [0, 0, 0];

    for (let i = 1; i <= n * n; i++) {
        answer[x][y] = i;
        const nx = x + move[dir][0];
        const ny = y + move[dir][1];
        const inside = 0 <= nx < n && 0 <= ny < n;
        if (!inside || answer[nx][ny] !== 0) {
            dir = (dir + 1) % 4;
        }
        x += move[dir][0];
        y += move[dir][1];
    }
    return answer;
}
