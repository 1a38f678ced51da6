// The README's faulty program. It never clears `visited` between dungeons.

#include <array>
#include <iostream>
#include <queue>

char cells[32][32][32];
bool visited[32][32][32];
const int STEPS[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

int main() {
  int levels, rows, columns;
  while (std::cin >> levels >> rows >> columns && levels > 0) {
    std::queue<std::array<int, 4>> queue;
    for (int level = 0; level < levels; level++) {
      for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
          std::cin >> cells[level][row][column];
          if (cells[level][row][column] != 'S') continue;
          visited[level][row][column] = true;
          queue.push({level, row, column, 0});
        }
      }
    }

    int answer = -1;
    for (; !queue.empty() && answer < 0; queue.pop()) {
      const std::array<int, 4> here = queue.front();
      if (cells[here[0]][here[1]][here[2]] == 'E') answer = here[3];
      for (const auto& step : STEPS) {
        const int level = here[0] + step[0], row = here[1] + step[1], column = here[2] + step[2];
        if (level < 0 || level >= levels || row < 0 || row >= rows || column < 0 || column >= columns) continue;
        if (cells[level][row][column] == '#' || visited[level][row][column]) continue;
        visited[level][row][column] = true;
        queue.push({level, row, column, here[3] + 1});
      }
    }

    if (answer < 0) std::cout << "Trapped!\n";
    else std::cout << "Escaped in " << answer << " minute(s).\n";
  }
}
