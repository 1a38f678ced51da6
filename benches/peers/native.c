// The search that a strong contestant would write: flat and padded, in native code. It trusts its input.
// Prints the answers, and on stderr its best time in ms from bytes in memory to answers in memory.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROOM = 1 << 26, RUNS = 5 };
static char text[ROOM], answers[ROOM];
static unsigned char open_cells[ROOM];
static int queue[ROOM / 4];

static int search(int exit, int row_step, int level_step) {
  const int steps[] = {-1, 1, -row_step, row_step, -level_step, level_step};
  for (int minutes = 0, head = 0, tail = 1; head < tail; minutes++) {
    for (int end = tail; head < end; head++) {
      int here = queue[head];
      if (here == exit) return minutes;
      for (int way = 0; way < 6; way++) {
        int next = here + steps[way];
        if (open_cells[next]) open_cells[next] = 0, queue[tail++] = next;
      }
    }
  }
  return -1;
}

static void solve(char *at, char *out) {
  for (;;) {
    int levels = strtol(at, &at, 10), rows = strtol(at, &at, 10), columns = strtol(at, &at, 10);
    if (!levels) return;
    int row_step = columns + 1, level_step = (rows + 1) * row_step, exit = -1;
    memset(open_cells, 0, (size_t)(levels + 2) * level_step);
    for (int level = 1; level <= levels; level++) {
      for (int row = 0; row < rows; row++, at += columns) {
        while (*at <= ' ') at++;
        int first = level * level_step + row * row_step;
        const char *cells = at, *letter;
        for (int column = 0; column < columns; column++) open_cells[first + column] = cells[column] != '#';
        if ((letter = memchr(cells, 'S', columns))) queue[0] = first + (letter - cells);
        if ((letter = memchr(cells, 'E', columns))) exit = first + (letter - cells);
      }
    }
    open_cells[queue[0]] = 0;
    int minutes = search(exit, row_step, level_step);
    out += minutes < 0 ? sprintf(out, "Trapped!\n") : sprintf(out, "Escaped in %d minute(s).\n", minutes);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(void) {
  if (!fread(text, 1, ROOM - 1, stdin)) return 1;
  double best = 1e9;
  for (int run = 0; run < RUNS; run++) {
    double began = now();
    solve(text, answers);
    double took = now() - began;
    if (took < best) best = took;
  }
  fputs(answers, stdout);
  fprintf(stderr, "%f\n", best);
}
