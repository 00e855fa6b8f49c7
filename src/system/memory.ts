/**
 * Makes V8 collect garbage when the heap has grown by half. On a large machine it waits for up to four times what is
 * in use. Node's own modules load more slowly once a flag is set, so this is only for runs that are large anyway.
 */
export async function limitHeapGrowth(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}
