import type { Output } from '#core/api/contract.ts';
import type { Mark } from '#core/records/mark.ts';
import { api } from '#web/shared/api/client.ts';

export const MARKS_KEY = 'marks';

export async function everyMark(
  pageAfter: (after: string | undefined) => Promise<Output<'listMarks'>>,
): Promise<Mark[]> {
  const marks: Mark[] = [];
  let after: string | undefined;
  do {
    const page = await pageAfter(after);
    marks.push(...page.marks);
    after = page.next ?? undefined;
  } while (after);
  return marks;
}

export function marksOfFile(id: string, signal: AbortSignal): Promise<Mark[]> {
  return everyMark((after) => api('listMarks', { id, after }, { signal }));
}
