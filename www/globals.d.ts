/** The bundled source of the worker that comes with the page. scripts/site.js supplies it. */
declare const WORKER_SOURCE: string;

interface Window {
  /** Set by 3d.js when it loads. */
  View3D?: typeof import("./render/three/view.js").View3D;
  /** The bundled source of worker/full-worker.js. Set by checker.js when it loads. */
  FULL_WORKER_SOURCE?: string;
}
