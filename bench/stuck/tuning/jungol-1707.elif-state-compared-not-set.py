n = int(input())
a = {}
x = 0
y = 0
state = "right"
for k in range(1, n * n + 1):
  a[(y, x)] = k
  if state == "right":
    if x + 1 == n or (y, x + 1) in a:
      state = "down"
      y += 1
    else:
      x += 1
  elif state == "down":
    if y + 1 == n or (y + 1, x) in a:
      state = "left"
      x -= 1
    else:
      y += 1
  elif state == "left":
    if x == 0 or (y, x - 1) in a:
      state == "up"
      y -= 1
    else:
      x -= 1
  else:
    if (y - 1, x) in a:
      state = "right"
      x += 1
    else:
      y -= 1

for i in range(n):
  print(*[a[(i, j)] for j in range(n)])
