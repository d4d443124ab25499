n, k = map(int, input().split())
ways = [1] + [0] * (2 * n - 1)
for column in range(2 * n - 1):
    height = column | 1
    for j in range(height, 0, -1):
        ways[j] = (ways[j] + ways[j - 1] * (height - j + 1)) % 504
print(ways[k] if k < 2 * n else 0)
