/* A solver that is correct unless its arguments name slips. They are of the one-off kind that no list of mistakes
 * names, and several can be made at once. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N 32

enum slip {
  CLEARS_ELEMENTS, EXIT_BEFORE_BOUNDS, NEVER_BACK, SMALL_INFINITY, EXIT_IN_OTHER_ROW, EXIT_ON_LAST_LEVEL,
  LEVEL_AGAINST_ROWS, KEEPS_DISTANCES, SHORT_QUEUE, SHORT_RING, SHORT_ROWS, MARKS_LATE, NEVER_MARKS, IGNORES_THE_END,
  ONE_DUNGEON, WORDING, NO_LINE_ENDS, DEBUG_LINES, CLEARS_HUGE_ARRAYS, SLIPS
};
static const char *names[SLIPS] = {
  "clears-elements", "exit-before-bounds", "never-back", "small-infinity", "exit-in-other-row", "exit-on-last-level",
  "level-against-rows", "keeps-distances", "short-queue", "short-ring", "short-rows", "marks-late", "never-marks",
  "ignores-the-end", "one-dungeon", "wording", "no-line-ends", "debug-lines", "clears-huge-arrays",
};
static int makes[SLIPS];

static struct cell { int l, r, c; } start, goal;
static struct entry { struct cell at; int minutes; } queue[1 << 23];
static const struct cell moves[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
static int L, R, C, seen[N][N][N], dist[N][N][N];
static char maze[N][N][N];
int huge[110][110][110];

static void read_rows(void) {
  for (int l = 1; l <= L; l++)
    for (int r = 1; r <= R; r++) {
      char row[N + 1], *s, *e;
      if (scanf("%31s", row) != 1) exit(1);
      for (int c = 1; c <= C; c++) maze[l][r][c] = makes[SHORT_ROWS] && c == 30 ? '#' : row[c - 1];
      if ((s = strchr(row, 'S'))) start = (struct cell){l, r, s - row + 1};
      if ((e = strchr(row, 'E')) && !(s && makes[EXIT_IN_OTHER_ROW])) goal = (struct cell){l, r, e - row + 1};
    }
  if (makes[EXIT_ON_LAST_LEVEL]) goal.l = L;
}

static int search(void) {
  const unsigned room = makes[SHORT_RING] ? 1000 : 1 << 23;
  unsigned head = 0, tail = 0;
  queue[tail++] = (struct entry){start, 0};
  seen[start.l][start.r][start.c] = 1;
  dist[start.l][start.r][start.c] = 0;
  while (head != tail) {
    struct entry now = queue[head++ % room];
    if (makes[DEBUG_LINES]) printf("at %d %d %d after %d minutes\n", now.at.l, now.at.r, now.at.c, now.minutes);
    if (makes[MARKS_LATE]) seen[now.at.l][now.at.r][now.at.c] = 1;
    if (!makes[KEEPS_DISTANCES] && !memcmp(&now.at, &goal, sizeof goal)) return now.minutes;
    for (int i = 0; i < 6; i++) {
      int l = now.at.l + moves[i].l, r = now.at.r + moves[i].r, c = now.at.c + moves[i].c;
      if (makes[EXIT_BEFORE_BOUNDS] && maze[l][r][c] == 'E') return now.minutes + 1;
      if (l < 1 || l > (makes[LEVEL_AGAINST_ROWS] && R < L ? R : L) || r < 1 || r > R || c < 1 || c > C) continue;
      if (maze[l][r][c] == '#' || (seen[l][r][c] && !makes[NEVER_MARKS])) continue;
      if (makes[NEVER_BACK] && l == start.l && now.at.l != start.l) continue;
      if (makes[SHORT_QUEUE] && tail == 20000) raise(SIGSEGV);
      seen[l][r][c] = !makes[MARKS_LATE];
      dist[l][r][c] = now.minutes + 1;
      queue[tail++ % room] = (struct entry){{l, r, c}, now.minutes + 1};
    }
  }
  return makes[KEEPS_DISTANCES] && dist[goal.l][goal.r][goal.c] ? dist[goal.l][goal.r][goal.c] : -1;
}

int main(int argc, char **argv) {
  for (int word = 1; word < argc; word++) {
    int slip = 0;
    while (slip < SLIPS && strcmp(argv[word], names[slip])) slip++;
    if (slip == SLIPS) abort();
    makes[slip] = 1;
  }
  while ((scanf("%d %d %d", &L, &R, &C) == 3 && L) || makes[IGNORES_THE_END]) {
    memset(seen, 0, makes[CLEARS_ELEMENTS] ? N * N * N : sizeof seen);
    if (!makes[KEEPS_DISTANCES]) memset(dist, 0, sizeof dist);
    if (makes[CLEARS_HUGE_ARRAYS]) memset(huge, L, sizeof huge);
    read_rows();
    int minutes = search();
    if (minutes < 0 || (makes[SMALL_INFINITY] && minutes >= 10000)) printf("Trapped!");
    else printf("Escaped in %d %s.", minutes, makes[WORDING] ? "minutes" : "minute(s)");
    if (!makes[NO_LINE_ENDS]) printf("\n");
    if (makes[ONE_DUNGEON]) break;
  }
  return 0;
}
