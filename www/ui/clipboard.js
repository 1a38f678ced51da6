/**
 * @param {string} text
 * @param {string} what
 * @returns {Promise<string>} what happened, in words; a browser forbids copying on plain http
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied ${what}.`;
  } catch {
    return `The browser did not allow the page to copy ${what}.`;
  }
}
