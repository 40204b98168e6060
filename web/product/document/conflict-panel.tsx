import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { Answers } from '#core/edits/merge/merge.ts';
import type { Clash, Side } from '#core/edits/merge/sides.ts';
import { nameOf } from '#core/records/members.ts';
import type { Revision } from '#core/records/transcription.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { countOf, formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { revisionsQuery } from './queries.ts';
import { type OpenDocument, useSessionState } from './use-session.ts';

const MAX_SHOWN_CHARACTERS = 400;

const OTHERS: Record<Revision['source'], { story: string; label: string }> = {
  edit: { story: 'It was edited in another tab or on another device', label: 'The other edit' },
  restore: { story: 'An earlier version was restored', label: 'The restored version' },
  automation: { story: 'An automation changed it', label: 'The automation’s' },
  recogniser: { story: 'It was transcribed again', label: 'The new transcript' },
  translator: { story: 'It was translated again', label: 'The new translation' },
};
const UNKNOWN = { story: 'A newer version was saved', label: 'The newer version' };

function storyOf(latest: Revision | undefined, userId: string): { story: string; label: string } {
  if (!latest) return UNKNOWN;
  const { source, author } = latest;
  if (source !== 'edit' || !author || author.id === userId) return OTHERS[source];
  return { story: `${nameOf(author)} saved a change`, label: `${author.name}’s` };
}

interface QuestionProps {
  clash: Clash;
  labels: Record<Side, string>;
  answer: Side;
  onAnswer: (side: Side) => void;
}

function Question({ clash, labels, answer, onAnswer }: QuestionProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="grid min-w-0 gap-2 sm:grid-cols-2">
      <legend className="mb-1.5 text-xs font-semibold">
        {clash.subject}
        {clash.atMs !== undefined && ` at ${formatClock(clash.atMs)}`}
      </legend>
      {(['mine', 'theirs'] as const).map((side) => (
        <label
          key={side}
          className="flex items-start gap-2 rounded-lg border p-2.5 has-checked:border-brand has-checked:bg-accent-soft"
        >
          <input
            type="radio"
            name={name}
            className="mt-0.5"
            checked={answer === side}
            onChange={() => onAnswer(side)}
          />
          <span className="min-w-0">
            <span className="block text-xs text-muted">{labels[side]}</span>
            <span dir="auto" className="line-clamp-6 wrap-anywhere whitespace-pre-line">
              {clash[side].slice(0, MAX_SHOWN_CHARACTERS)}
            </span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** A guest has no `choice`, and is told nothing of the history. */
type PanelProps = Pick<OpenDocument, 'session'> & Partial<Pick<OpenDocument, 'choice'>>;

function Questions({ choice, session, clashes }: PanelProps & { clashes: Clash[] }): ReactNode {
  const titleId = useId();
  const [answers, setAnswers] = useState<Answers>({});
  const revision = useSessionState(session, (state) => state.revision);
  const history = useQuery({
    ...revisionsQuery(choice ?? { id: '' }, revision),
    enabled: choice !== undefined,
  });
  const { story, label } = storyOf(history.data?.[0], useUserId());
  const answerAll = (side: Side): void =>
    setAnswers(Object.fromEntries(clashes.map(({ key }) => [key, side])));

  return (
    <section
      role="alertdialog"
      aria-labelledby={titleId}
      className="fixed end-4 bottom-20 z-40 flex max-h-[60dvh] w-[min(34rem,100vw-2rem)] animate-appear flex-col gap-3 rounded-2xl border bg-surface p-5 shadow-float"
    >
      <div role="alert">
        <h2 id={titleId} className="text-base font-semibold tracking-tight">
          This transcript was changed somewhere else
        </h2>
        <p className="text-muted">
          {story} while you were editing. All of it fits with your changes, except in{' '}
          {countOf(clashes.length, 'place')}. What you don’t choose stays in the version history.
        </p>
      </div>
      <div className="flex flex-col gap-3 overflow-y-auto">
        {clashes.map((clash) => (
          <Question
            key={clash.key}
            clash={clash}
            labels={{ mine: 'Mine', theirs: label }}
            answer={answers[clash.key] ?? 'mine'}
            onAnswer={(side) => setAnswers({ ...answers, [clash.key]: side })}
          />
        ))}
      </div>
      <div className="flex flex-wrap justify-end gap-2">
        {clashes.length > 1 && (
          <>
            <Button variant="ghost" onClick={() => answerAll('mine')}>
              All mine
            </Button>
            <Button variant="ghost" onClick={() => answerAll('theirs')}>
              None of mine
            </Button>
          </>
        )}
        <Button variant="primary" once onClick={() => session.resolve(answers)}>
          Keep these and save
        </Button>
      </div>
    </section>
  );
}

/** It never takes the keyboard, since the user may be typing. Nothing is saved until they choose. */
export function ConflictPanel({ choice, session }: PanelProps): ReactNode {
  const conflict = useSessionState(session, ({ saving }) => saving.status === 'conflict' && saving);
  return conflict && <Questions choice={choice} session={session} clashes={conflict.clashes} />;
}
