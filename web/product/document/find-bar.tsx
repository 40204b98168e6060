import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CaseSensitive, ChevronDown, ChevronUp, WholeWord, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import { findMatches, replaceMatches } from '#core/edits/find.ts';
import { vocabularyQuery } from '#web/product/workspaces/vocabulary.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { isComposing } from '#web/shared/ui/commands.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import type { DocumentSession } from './session/session.ts';
import type { Find } from './use-find.ts';

const INPUT =
  'h-9 min-w-0 flex-1 rounded-lg border border-line-strong bg-surface px-3 text-base placeholder:text-muted focus-visible:-outline-offset-1 sm:text-sm';
const TOGGLE = 'aria-pressed:bg-accent-soft aria-pressed:text-accent';

function useAddToVocabulary(workspaceId: string): (term: string) => void {
  const queries = useQueryClient();
  return useMutation({
    async mutationFn(term: string) {
      const { terms } = await api('getVocabulary', { id: workspaceId });
      if (terms.includes(term)) return;
      const saved = await api('setVocabulary', {
        id: workspaceId,
        terms: [...terms, term],
        based_on: terms,
      });
      queries.setQueryData(vocabularyQuery(workspaceId).queryKey, saved.terms);
      toast.success(`Added ${term} to the vocabulary`);
    },
    meta: { failure: 'Failed to add to the vocabulary' },
  }).mutate;
}

interface Replacing {
  session: DocumentSession;
  workspaceId: string;
}

function ReplaceRow({ find, session, workspaceId }: Replacing & { find: Find }): ReactNode {
  const [replacement, setReplacement] = useState('');
  const [remembers, setRemembers] = useState(false);
  const addToVocabulary = useAddToVocabulary(workspaceId);

  function replace(which: 'one' | 'all'): void {
    // The matches on screen may be a keystroke behind.
    const all = findMatches(session.transcript.words, find.search);
    const chosen = which === 'all' ? all : all.slice(find.index, find.index + 1);
    const [first] = chosen;
    if (!first) return;

    session.perform('Replace', (transcript) => replaceMatches(transcript, chosen, replacement));
    if (remembers && replacement.trim() !== '') addToVocabulary(replacement.trim());
    if (which === 'all') {
      toast.success(chosen.length === 1 ? 'Replaced 1 match' : `Replaced ${chosen.length} matches`);
      return;
    }
    // The replacement may itself match, as "Anna" does "Ann".
    const left = findMatches(session.transcript.words, find.search);
    const next = left.findIndex(({ start }) => start >= first.start + replacement.length);
    find.goTo(Math.max(0, next));
  }

  const hasNoMatch = find.matches.length === 0;
  return (
    <div className="flex flex-wrap items-center gap-x-1.5 gap-y-2">
      <input
        aria-label="Replace with"
        placeholder="Replace with"
        dir="auto"
        value={replacement}
        className={`${INPUT} basis-32`}
        onFocus={find.preferWholeWords}
        onChange={({ target }) => setReplacement(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !isComposing(nativeEvent)) replace('one');
        }}
      />
      <Button disabled={hasNoMatch} onClick={() => replace('one')}>
        Replace
      </Button>
      <Button disabled={hasNoMatch} aria-label="Replace all" onClick={() => replace('all')}>
        All
      </Button>
      <label className="flex items-center gap-2 px-1 text-xs text-muted">
        <input
          type="checkbox"
          checked={remembers}
          className="size-4 accent-action"
          onChange={({ target }) => setRemembers(target.checked)}
        />
        Add to the workspace's vocabulary
      </label>
    </div>
  );
}

interface FindBarProps {
  find: Find;
  /** Left out where the text is only read. */
  replacing?: Replacing;
  onClose?: () => void;
}

export function FindBar({ find, replacing, onClose }: FindBarProps): ReactNode {
  const { openings, search, matches, index } = find;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [openings]);
  if (openings === 0) return null;

  function close(): void {
    find.close();
    onClose?.();
  }
  function closeOnEscape({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape' && !isComposing(nativeEvent)) close();
  }

  const count = matches.length > 0 ? `${index + 1} of ${matches.length}` : 'No matches';
  return (
    <div role="search" className="flex flex-col gap-2 border-b p-2.5" onKeyDown={closeOnEscape}>
      <div className="flex flex-wrap items-center justify-end gap-0.5">
        <input
          ref={input}
          aria-label="Find"
          placeholder="Find"
          dir="auto"
          value={search.text}
          className={`${INPUT} basis-48`}
          onChange={({ target }) => find.setSearch({ ...search, text: target.value })}
          onKeyDown={({ key, shiftKey, nativeEvent }) => {
            if (key === 'Enter' && !isComposing(nativeEvent))
              find.goTo(index + (shiftKey ? -1 : 1));
          }}
        />
        <p aria-live="polite" className="min-w-20 px-2 text-center text-xs text-muted tabular-nums">
          {search.text.trim() !== '' && count}
        </p>
        <IconButton
          label="Match case"
          icon={<CaseSensitive />}
          aria-pressed={search.matchCase}
          className={TOGGLE}
          onClick={() => find.setSearch({ ...search, matchCase: !search.matchCase })}
        />
        <IconButton
          label="Whole words"
          icon={<WholeWord />}
          aria-pressed={search.wholeWords}
          className={TOGGLE}
          onClick={() => find.setSearch({ ...search, wholeWords: !search.wholeWords })}
        />
        <IconButton
          label="Previous match"
          icon={<ChevronUp />}
          onClick={() => find.goTo(index - 1)}
        />
        <IconButton
          label="Next match"
          icon={<ChevronDown />}
          onClick={() => find.goTo(index + 1)}
        />
        <IconButton label="Close find" icon={<X />} onClick={close} />
      </div>
      {replacing && <ReplaceRow find={find} {...replacing} />}
    </div>
  );
}
