/** The bundled source of solving/worker.js, which scripts/site.js supplies. */
declare module "embedded:worker" {
  const source: string;
  export default source;
}

interface Window {
  /** Set by solid.js when it loads. */
  DungeonStack: typeof import("./solid/stack.js").Stack;
}
