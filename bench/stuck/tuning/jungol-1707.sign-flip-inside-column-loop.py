n = int(input())
달팽이 = [[0]*n for _ in range(n)]
행, 열 = 0, -1
부호 = 1
숫자 = 0
길이 = n
while 길이 > 0:
    # 가로
    for i in range(길이):
        열 += 부호
        숫자 += 1
        달팽이[행][열] = 숫자
    길이 -= 1
    # 세로
    for i in range(길이):
        행 += 부호
        숫자 += 1
        달팽이[행][열] = 숫자
        부호 = -부호

for i in range(n):
    for j in range(n):
        print(달팽이[i][j], end=' ')
    print()
