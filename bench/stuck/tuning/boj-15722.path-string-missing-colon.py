n = int(input())
길 = ""
k = 1
while len(길) < n:
  길 += "U" * k + "R" * k
  길 += "D" * (k + 1) + "L" * (k + 1)
  k += 2

x, y = 0, 0
for 글자 in 길[:n]:
  if 글자 == "U":
    y += 1
  elif 글자 == "R":
    x += 1
  elif 글자 == "D"
    y -= 1
  else:
    x -= 1
print(x, y)
