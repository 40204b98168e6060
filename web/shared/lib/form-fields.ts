import type { z } from 'zod';
import { IN_PLAIN_WORDS } from '#core/api/plain-messages.ts';

/** A form's fields by name, checked. It throws the first problem, in the schema's words. */
export function readForm<Fields>(form: HTMLFormElement, schema: z.ZodType<Fields>): Fields {
  return checked(Object.fromEntries(new FormData(form)), schema);
}

export function checked<Fields>(fields: unknown, schema: z.ZodType<Fields>): Fields {
  const result = schema.safeParse(fields, IN_PLAIN_WORDS);
  if (!result.success) throw new Error(result.error.issues[0]?.message);
  return result.data;
}
