/* A solver in the contest style: global arrays counted from 1, minutes in a distance array, and the exit known by
 * its letter as soon as it is seen. It is correct unless its argument names a mistake. */

#include <stdio.h>
#include <string.h>

/* Room past the judges' limit of 30, so that no mistake reads outside an array. */
#define N 35

static const char *mistake = "";
static int makes(const char *name) { return strcmp(mistake, name) == 0; }

static int L, R, C, answer = -1;
static char maze[N][N][N], seen[N][N][N];
static int dist[N][N][N];

/* A ring, because the ends keep growing when they are never reset. */
#define SLOTS (2 * N * N * N)
static struct cell { int l, r, c; } queue[SLOTS];
static int head, tail;

static const struct { int l, r, c; const char *lost_by; } moves[] = {
    {0, 0, 1, "missing-direction:east"},  {0, 0, -1, "missing-direction:west"},
    {0, 1, 0, "missing-direction:south"}, {0, -1, 0, "missing-direction:north"},
    {1, 0, 0, "missing-direction:down"},  {-1, 0, 0, "missing-direction:up"},
    {0, 1, 1, NULL}, {0, 1, -1, NULL}, {0, -1, 1, NULL}, {0, -1, -1, NULL},
};

static int inside(int l, int r, int c) {
  if (makes("out-of-bounds:from-zero")) return l >= 0 && l <= L && r >= 0 && r <= R && c >= 0 && c <= C;
  if (makes("out-of-bounds:array-size")) return l >= 1 && l < N && r >= 1 && r < N && c >= 1 && c < N;
  if (makes("rows-columns-swapped")) return l >= 1 && l <= L && r >= 1 && r <= C && c >= 1 && c <= R;
  return l >= 1 && l <= L && r >= 1 && r <= R && c >= 1 && c <= C;
}

static int can_enter(int l, int r, int c) {
  if (!inside(l, r, c) || seen[l][r][c]) return 0;
  return makes("exit-is-rock") ? maze[l][r][c] == '.' : maze[l][r][c] != '#';
}

static int is_exit(int l, int r, int c) {
  return makes("fixed-corners:exit") ? l == L && r == R && c == C : maze[l][r][c] == 'E';
}

/* What a distance array of chars would give back. */
static int stored(int minutes) {
  if (makes("small-counter:signed")) return (minutes + 128) % 256 - 128;
  if (makes("small-counter:unsigned")) return minutes % 256;
  return minutes;
}

static void bfs(struct cell start) {
  if (!makes("stale-queue")) head = tail = 0;
  queue[tail++ % SLOTS] = start;
  while (head < tail) {
    struct cell now = queue[head++ % SLOTS];
    for (int i = 0; i < (makes("diagonal-moves") ? 10 : 6); i++) {
      if (moves[i].lost_by && makes(moves[i].lost_by)) continue;
      int l = now.l + moves[i].l, r = now.r + moves[i].r, c = now.c + moves[i].c;
      if (!can_enter(l, r, c)) continue;
      seen[l][r][c] = 1;
      dist[l][r][c] = stored(dist[now.l][now.r][now.c] + 1);
      if (is_exit(l, r, c)) {
        answer = dist[l][r][c];
        return;
      }
      queue[tail++ % SLOTS] = (struct cell){l, r, c};
    }
  }
}

static int dfs(struct cell now) {
  for (int i = 0; i < 6; i++) {
    int l = now.l + moves[i].l, r = now.r + moves[i].r, c = now.c + moves[i].c;
    if (!can_enter(l, r, c)) continue;
    seen[l][r][c] = 1;
    dist[l][r][c] = dist[now.l][now.r][now.c] + 1;
    if (is_exit(l, r, c)) {
      answer = dist[l][r][c];
      return 1;
    }
    if (dfs((struct cell){l, r, c})) return 1;
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc > 1) mistake = argv[1];
  while (scanf("%d %d %d", &L, &R, &C) == 3 && L) {
    struct cell start = {1, 1, 1};
    for (int l = 1; l <= L; l++)
      for (int r = 1; r <= R; r++) {
        if (scanf("%30s", maze[l][r] + 1) != 1) return 1;
        for (int c = 1; c <= C; c++)
          if (maze[l][r][c] == 'S' && !makes("fixed-corners:start")) start = (struct cell){l, r, c};
      }

    if (!makes("stale-visited")) memset(seen, 0, sizeof seen);
    if (!makes("stale-answer")) answer = -1;
    memset(dist, 0, sizeof dist);
    seen[start.l][start.r][start.c] = 1;
    dist[start.l][start.r][start.c] = makes("counts-cells") ? 1 : 0;
    if (makes("depth-first")) dfs(start);
    else bfs(start);

    if (answer == -1) {
      puts("Trapped!");
      if (makes("stops-early:trapped")) return 0;
    } else {
      printf("Escaped in %d minute(s).\n", answer);
    }
    if (makes("stops-early:first")) break;
  }
  return 0;
}
