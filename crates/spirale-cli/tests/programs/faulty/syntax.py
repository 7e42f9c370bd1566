# jungol-1707 | does not compile | |
n = int(input())
for i in range(n)
    print(i)
