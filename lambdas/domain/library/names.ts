import { ApiError } from '#core/api/errors.ts';

interface Named {
  id: string;
  name: string;
}

/** Case is ignored. Accents aren't: they make another word. */
export function requireUniqueName(kind: 'workspace' | 'folder', named: Named, all: Named[]): void {
  const name = named.name.toLowerCase();
  if (all.some((other) => other.id !== named.id && other.name.toLowerCase() === name)) {
    throw new ApiError('DUPLICATE_NAME', `A ${kind} with that name exists`);
  }
}
