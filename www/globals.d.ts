/** The bundled source of worker/main.js, which scripts/site.js supplies. */
declare const WORKER_SOURCE: string;

interface Window {
  /** Set by 3d.js when it loads. */
  View3D?: typeof import("./render/three/view.js").View3D;
}
