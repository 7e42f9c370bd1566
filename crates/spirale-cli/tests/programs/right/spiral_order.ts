// leetcode-54
function spiralOrder(matrix: number[][]): number[] {
    const result: number[] = [];
    while (matrix.length > 0 && matrix[0].length > 0) {
        result.push(...matrix.shift()!);
        for (const row of matrix) result.push(row.pop()!);
        matrix.reverse().forEach((row) => row.reverse());
    }
    return result;
};
