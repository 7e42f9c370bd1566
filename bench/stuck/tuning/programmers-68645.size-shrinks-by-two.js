function solution(n) {
  const tri = [...Array(n)].map((_, i) => Array(i + 1).fill(0));
  let row = -1;
  let col = 0;
  let count = 0;
  for (let size = n; size > 0; size -= 2) {
    for (let i = 0; i < size; i++) tri[++row][col] = ++count; // 아래로
    for (let i = 0; i < size - 1; i++) tri[row][++col] = ++count; // 오른쪽으로
    for (let i = 0; i < size - 2; i++) tri[--row][--col] = ++count; // 대각선
  }
  return tri.flat();
}
