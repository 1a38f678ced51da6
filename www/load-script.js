/**
 * Runs one of the site's scripts that the first load leaves out. It is a classic script, because a page that is
 * opened from file:// cannot import a module.
 * @param {string} src
 */
export function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} could not be loaded. Check your connection, and try again.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
