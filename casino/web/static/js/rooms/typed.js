// Amounts as people type them.

/**
 * @param {string} text Such as `1500`, `1,500` or `1 500`.
 * @returns {number | undefined} Undefined for anything else: `1,5` may mean one and a half.
 */
export function parseAmount(text) {
  const plain = text.normalize("NFKC").trim();
  if (!/^(\d{1,15}|\d{1,3}([, ]\d{3}){1,4})$/.test(plain)) return undefined;
  return Number(plain.replace(/\D/g, ""));
}
