// zod's own messages are written for programmers. A schema's own message comes before these.
import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** `max_file_bytes` and `maxFileBytes` are both "Max file bytes". */
function labelOf({ path = [] }: Issue): string {
  const name = path.findLast((part) => typeof part === 'string') ?? 'this';
  const words = name
    .replace(/\p{Lu}/gu, ' $&')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function boundOf(origin: string, bound: number | bigint, relation: string): string {
  const amount = bound.toLocaleString('en');
  const unit = { string: 'character', array: 'item' }[origin];
  if (!unit) return `must be ${relation} ${amount}`;
  return `must have ${relation} ${amount} ${unit}${bound === 1 ? '' : 's'}`;
}

function faultOf(issue: Issue): string {
  if (issue.code === 'too_small') {
    if (issue.origin !== 'number' && issue.minimum === 1) return "can't be empty";
    return boundOf(issue.origin, issue.minimum, issue.inclusive ? 'at least' : 'more than');
  }
  if (issue.code === 'too_big') {
    return boundOf(issue.origin, issue.maximum, issue.inclusive ? 'at most' : 'less than');
  }
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_value')
    return `must be one of ${issue.values.map(String).join(', ')}`;
  const kind = issue.code === 'invalid_type' && KINDS[issue.expected];
  return kind ? `must be ${kind}` : 'is not valid';
}

/** For `parse` and `safeParse`. */
export const IN_PLAIN_WORDS = {
  error: (issue: Issue): string => `${labelOf(issue)} ${faultOf(issue)}.`,
};
