import type { ReactNode } from 'react';
import type { Transcript } from '#core/transcript/model.ts';

const LIST = new Intl.ListFormat('en-GB');

export function MadeWith({ transcript: { models = [] } }: { transcript: Transcript }): ReactNode {
  if (models.length === 0) return null;
  return (
    <p className="px-4 text-xs leading-5 wrap-anywhere text-muted">
      Made with {LIST.format(models)}
    </p>
  );
}
