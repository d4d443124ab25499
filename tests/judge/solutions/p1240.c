#include <stdio.h>

int ways[200];

int main(void) {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 0;
    ways[0] = 1;
    for (int column = 0; column < 2 * n - 1; column++)
        for (int j = column | 1; j > 0; j--)
            ways[j] = (ways[j] + ways[j - 1] * ((column | 1) - j + 1)) % 504;
    printf("%d\n", k < 2 * n ? ways[k] : 0);
    return 0;
}
