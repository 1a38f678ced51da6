/** The most input that the package reads. The page checks it too, so as not to load what would be refused. */
export const MAX_BYTES = 64 * 1024 * 1024;
