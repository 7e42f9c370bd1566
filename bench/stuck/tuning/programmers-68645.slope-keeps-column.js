function solution(n) {
    const tri = Array.from({ length: n }, (_, i) => Array(i + 1).fill(0));
    let row = -1;
    let col = 0;
    let cur = 1;

    for (let size = n; size > 0; size -= 3) {
        // 아래
        for (let i = 0; i < size; i++) tri[++row][col] = cur++;
        // 오른쪽
        for (let i = 0; i < size - 1; i++) tri[row][++col] = cur++;
        // 위
        for (let i = 0; i < size - 2; i++) tri[--row][col] = cur++;
    }

    return tri.flat();
}
