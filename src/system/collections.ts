export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function mapValues<T, U>(record: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** A record's own entry. Indexing would find `constructor` in every record. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The entry of a map, made on first use. */
export function cached<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

export function once<T>(make: () => T): () => T {
  const results = new Map<0, T>();
  return () => cached(results, 0, make);
}

/** The entries of a record whose keys pass a test. */
export function pick<T>(record: Record<string, T>, test: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => test(key)));
}

export const unlessEmpty = <T>(items: T[]) => (items.length > 0 ? items : undefined);

/** The members of a discriminated union that have one type. */
export function ofType<Item extends { type: string }, Type extends Item['type']>(items: readonly Item[], type: Type) {
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}
