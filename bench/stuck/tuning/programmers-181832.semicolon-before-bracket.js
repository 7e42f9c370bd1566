function solution(n) {
    let result = [...Array(n)].map(_ => Array(n).fill(0))
    let r = 0, c = 0
    let dr = 0, dc = 1
    let num = 1
    while (num <= n * n) {
        result[r][c] = num
        if (result[r + dr]?.[c + dc] !== 0) {
            const back = -dr
            [dr, dc] = [dc, back]
        }
        r += dr
        c += dc
        num++
    }
    return result
}
