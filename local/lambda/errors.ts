export const THROTTLED = 'Lambda.TooManyRequestsException';

/** Lambda tells errors apart by name alone, and so do the state machines. */
export function namedError(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}
