M, N = input().split()

if M > N:
    answer = int(N) * 2 - 1
else:
    answer = int(M) * 2 - 2

print(answer)
