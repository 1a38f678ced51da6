import { effect } from "@preact/signals-core";

/**
 * Draws at most once a frame: when the result of `read` changes, when the element's size changes, and when
 * the window moves to a denser screen.
 * @template Value
 * @param {Element} element
 * @param {() => Value | null | false} read returns null or false while there is nothing to draw
 * @param {(value: Value) => void} draw
 * @returns {() => void} a function that asks for a drawing for any other reason
 */
export function keepDrawn(element, read, draw) {
  let isWaiting = false;
  const redraw = () => {
    if (isWaiting) return;
    isWaiting = true;
    requestAnimationFrame(() => {
      isWaiting = false;
      const value = read();
      if (value) draw(value);
    });
  };
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    redraw();
  };
  effect(() => {
    if (read()) redraw();
  });
  new ResizeObserver(redraw).observe(element);
  watchDensity();
  return redraw;
}

/**
 * Setting a canvas's size clears it and takes new memory, even if the size is the same.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => void}
 */
export function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
