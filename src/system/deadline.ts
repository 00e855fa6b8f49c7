/**
 * A moment on two clocks, in milliseconds, which means the same in every process of a machine. It has come when either
 * clock says so: the steady one stands still while the machine sleeps, and the wall clock can be set back.
 */
export interface Deadline {
  steady: number;
  wall: number;
}

export function deadlineIn(milliseconds: number): Deadline {
  return { steady: Number(process.hrtime.bigint() / 1_000_000n) + milliseconds, wall: Date.now() + milliseconds };
}

export function timeUntil({ steady, wall }: Deadline): number {
  const now = deadlineIn(0);
  return Math.max(0, Math.min(steady - now.steady, wall - now.wall));
}

export function earliest(deadlines: Deadline[]): Deadline {
  return {
    steady: Math.min(...deadlines.map(({ steady }) => steady)),
    wall: Math.min(...deadlines.map(({ wall }) => wall)),
  };
}
