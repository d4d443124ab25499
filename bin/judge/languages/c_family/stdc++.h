// For a compiler that has no <bits/stdc++.h> of its own, such as Apple's.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
// The checked build first tries to do without the rest, which take long to read.
#ifndef JUDGE_USUAL_HEADERS
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstddef>
#include <ctime>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <limits>
#include <list>
#include <random>
#include <sstream>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>
#include <valarray>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L && __has_include(<bit>) && __has_include(<ranges>) && __has_include(<span>)
#include <bit>
#include <ranges>
#include <span>
#endif
#endif
