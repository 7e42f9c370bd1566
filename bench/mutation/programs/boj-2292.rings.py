# Add one ring at a time
n = int(input())
rooms, last = 1, 1
while last < n:
    last += 6 * rooms
    rooms += 1
print(rooms)
