// Luogu P1240, with one mistake for `cargo judge` to find.
#include <iostream>

int ways[200];

int main() {
    int n, k;
    std::cin >> n >> k;
    ways[0] = 1;
    for (int column = 0; column < 2 * n - 1; column++)
        for (int height = column | 1, j = height; j > 0; j--)
            ways[j] = (ways[j] + ways[j - 1] * (height - j + 1)) % 504;
    std::cout << ways[k] << '\n';
}
