var spiralMatrix = function(m, n, head) {
    let mat = Array.from({length: m}, () => new Array(n).fill(-1));
    let up = 0, down = m - 1, left = 0, right = n - 1;
    let node = head;

    while (node !== null) {
        for (let c = left; c <= right; c++) {
            mat[up][c] = node.val;
            node = node.next;
        }
        up++;
        for (let r = up; r <= down; r++) {
            mat[r][right] = node.val;
            node = node.next;
        }
        right--;
        for (let c = right; c >= left; c--) {
            mat[down][c] = node.val;
            node = node.next;
        }
        down--;
        for (let r = down; r >= up; r--) {
            mat[r][left] = node.val;
            node = node.next;
        }
        left++;
    }
    return mat;
};
