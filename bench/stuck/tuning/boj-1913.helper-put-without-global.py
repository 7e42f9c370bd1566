N = int(input())
K = int(input())
arr = [[0 for i in range(N)] for j in range(N)]
x = y = N // 2
cnt = 1
arr[x][y] = 1

def go(dx, dy, times):
  global x, y
  for _ in range(times):
    x += dx
    y += dy
    cnt += 1
    arr[x][y] = cnt

# 한 바퀴씩 돌기
for size in range(2, N, 2):
  go(-1, 0, 1)
  go(0, 1, size - 1)
  go(1, 0, size)
  go(0, -1, size)
  go(-1, 0, size)

for line in arr:
  print(*line)
for i in range(N):
  if K in arr[i]:
    print(i + 1, arr[i].index(K) + 1)
