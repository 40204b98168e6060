import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { differencesBetween } from '#core/edits/differences.ts';
import { nameOf } from '#core/records/members.ts';
import type { Revision } from '#core/records/transcription.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { shortened } from '#core/transcript/text.ts';
import { countOf, factLine, formatClock, formatMoment } from '#web/shared/lib/format.ts';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { Difference } from '#web/shared/ui/difference.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { revisionsQuery, useVersion } from './queries.ts';

const MOST_SHOWN = 300;

const SOURCES: Record<Revision['source'], string> = {
  recogniser: 'As recognised',
  translator: 'As translated',
  edit: 'Edited',
  restore: 'Restored',
  automation: 'By an automation',
};

/** How a revision came about, and by whom. */
export function originOf({ source, author }: Revision): string {
  return author ? `${SOURCES[source]} by ${nameOf(author)}` : SOURCES[source];
}

function Changes({ before, after }: { before: Transcript; after: Transcript }): ReactNode {
  const { passages, notes } = useMemo(() => differencesBetween(before, after), [before, after]);
  return (
    <ul aria-label="Changes" className="flex flex-col gap-3 leading-6 wrap-anywhere">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
      {passages.slice(0, MOST_SHOWN).map((passage, index) => (
        <li key={index} className="flex gap-3">
          <span className="min-w-9 text-xs/6 text-muted tabular-nums">
            {formatClock(passage.startMs)}
          </span>
          {passage.kind === 'text' ? (
            <p dir="auto">
              <Difference before={passage.before} after={passage.after} />
            </p>
          ) : (
            <p>
              Given to <bdi className="font-medium">{passage.after ?? 'nobody'}</bdi>
              {passage.before && (
                <>
                  , from <bdi>{passage.before}</bdi>
                </>
              )}
              : <bdi className="text-muted">{shortened(passage.text, 200)}</bdi>
            </p>
          )}
        </li>
      ))}
      {passages.length > MOST_SHOWN && (
        <li className="text-muted">And {countOf(passages.length - MOST_SHOWN, 'more passage')}.</li>
      )}
      {passages.length + notes.length === 0 && (
        <li className="text-muted">The text, the speakers and the captions are the same.</li>
      )}
    </ul>
  );
}

function Comparison({
  choice,
  older,
  newer,
}: {
  choice: DocumentChoice;
  older: number;
  newer: number;
}): ReactNode {
  const before = useVersion(choice, older);
  const after = useVersion(choice, newer);
  return (
    <>
      {newer > older + 1 && (
        <p className="text-xs leading-5 text-muted">
          The saves since revision {older} are no longer kept one by one, so this may include other
          people's changes.
        </p>
      )}
      <Loaded query={before} what="The earlier revision">
        {(old) => (
          <Loaded query={after} what="The revision">
            {({ transcript }) => <Changes before={old.transcript} after={transcript} />}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

interface ChangesDialogProps {
  choice: DocumentChoice;
  latest: number;
  /** The revision to begin with. */
  shown: number;
  onClose: () => void;
}

export function ChangesDialog({ choice, latest, shown, onClose }: ChangesDialogProps): ReactNode {
  const history = useQuery(revisionsQuery(choice, latest));
  const [chosen, choose] = useState(shown);
  return (
    <Dialog
      title="What changed"
      description="Each revision, against the one before it."
      onClose={onClose}
    >
      <Loaded query={history} what="The history">
        {(revisions) => {
          const later = revisions.slice(0, -1);
          const newer =
            (later.find(({ revision }) => revision === chosen) ?? later.at(-1))?.revision ?? latest;
          const older = revisions.find(({ revision }) => revision < newer)?.revision ?? newer;
          return (
            <>
              <SelectField
                label="Revision"
                value={newer}
                onChange={({ target }) => choose(Number(target.value))}
              >
                {later.map((each) => (
                  <option key={each.revision} value={each.revision}>
                    {factLine(String(each.revision), originOf(each), formatMoment(each.created_at))}
                  </option>
                ))}
              </SelectField>
              <Comparison choice={choice} older={older} newer={newer} />
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
