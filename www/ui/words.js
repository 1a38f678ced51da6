// Numbers and times as the page says them.

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en");
}

/** Returns a text such as "1 cell" or "2 cells". @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Returns a text such as "5 minutes ago". @param {number} time in ms since 1970 */
export function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** Returns a text such as "1.5 MB". @param {number} bytes */
export function megabytes(bytes) {
  return `${(bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}
