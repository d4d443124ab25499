#include <cstdio>
#include <iostream>
int ways[200];

int main() {
    int n = 0, k = 0;
    std::cin >> n >> k;
    ways[0] = 1;
    for (int column = 0; column < 2 * n - 1; column++)
        for (int j = column | 1; j > 0; j--)
            ways[j] = (ways[j] + ways[j - 1] * ((column | 1) - j + 1)) % 504;
    std::cout << (k < 2 * n ? ways[k] : 0) << std::endl;
}
