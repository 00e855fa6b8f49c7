/** Bounds far above real use. Past them, input is refused before it can exhaust memory or time. */
export const LIMITS = {
  sourceFileBytes: 64 * 2 ** 20,
  packedBundleBytes: 256 * 2 ** 20,
  unpackedBundleBytes: 512 * 2 ** 20,
  bundleFiles: 200_000,
  objects: 100_000,
  /** Lines and commas of one YAML document, whose syntax tree takes hundreds of bytes for each. */
  documentEntries: 1_000_000,
  nestingDepth: 200,
  /** Values that aliases may add to one YAML file. */
  aliasExpansion: 1_000_000,
  /** The characters of those values and their keys. */
  aliasText: 16 * 2 ** 20,
} as const;
