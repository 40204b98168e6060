import { diffArrays } from 'diff';
import { Fragment, type ReactNode } from 'react';

function wordsIn(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** A text with what was taken out of it struck through, and what was put in marked. */
export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  return diffArrays(wordsIn(before), wordsIn(after)).map(({ value, added, removed }, index) => {
    const text = value.join(' ');
    const Mark = added ? 'ins' : 'del';
    const colors = added
      ? 'bg-success-soft text-success-ink no-underline'
      : 'bg-danger-soft text-danger-ink';
    return (
      <Fragment key={index}>
        {added || removed ? (
          <Mark className={`rounded-sm px-0.5 ${colors}`}>{text}</Mark>
        ) : (
          text
        )}{' '}
      </Fragment>
    );
  });
}
