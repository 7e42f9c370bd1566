function solution(n) {
    var answer = new Array(n).fill(new Array(n).fill(0));
    const 이동 = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const 방향 = 0;
    let 행 = 0, 열 = 0;

    for (let i = 1; i <= n * n; i++) {
        answer[행][열] = i;
        const 다음행 = 행 + 이동[방향][0];
        const 다음열 = 열 + 이동[방향][1];
        if (answer[다음행]?.[다음열] !== 0) {
            방향 = (방향 + 1) % 4;
        }
        행 += 이동[방향][0];
        열 += 이동[방향][1];
    }
    return answer;
}
