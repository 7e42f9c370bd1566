# Sums of squares and of whole numbers, in closed form
MOD = 10**9 + 7
for _ in range(int(input())):
    rings = int(input()) // 2
    squares = rings * (rings + 1) * (2 * rings + 1) // 6
    plain = rings * (rings + 1) // 2
    print((1 + 16 * squares + 4 * plain + 4 * rings) % MOD)
