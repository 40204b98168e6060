/** AWS errors are told apart by name: their classes differ between clients and bundles. */
export function isNamed(error: unknown, ...names: string[]): error is Error {
  return error instanceof Error && names.includes(error.name);
}

/** For `.catch()`: turns the named errors into `undefined`, and lets any other through. */
export function ignoring(...names: string[]): (error: unknown) => undefined {
  return (error) => {
    if (isNamed(error, ...names)) return undefined;
    throw error;
  };
}
