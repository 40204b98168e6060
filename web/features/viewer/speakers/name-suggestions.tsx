import { useMutation, useQuery } from '@tanstack/react-query';
import { AudioLines } from 'lucide-react';
import type { ReactNode } from 'react';
import { renameSpeaker } from '#core/edits/speakers.ts';
import { isSameName, type NameSuggestion } from '#core/records/voices.ts';
import type { Speaker } from '#core/transcript/model.ts';
import { isNamed } from '#core/transcript/speakers.ts';
import { attempt } from '#web/product/document/attempt.ts';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { knownVoicesQuery } from '#web/product/workspaces/known-voices.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';

type Props = Omit<OpenDocument, 'choice'>;

/** Comparing voices is work, so it is asked for again only when the speakers or the voices change. */
function useSuggestions({ transcription, session }: Props, speakers: Speaker[]): NameSuggestion[] {
  const { id, workspace_id, completed_at } = transcription;
  const { data: known = [] } = useQuery(knownVoicesQuery(workspace_id));
  const { data } = useQuery({
    queryKey: ['name-suggestions', id, completed_at, speakers.map((each) => each.id), known],
    async queryFn({ signal }) {
      await session.save();
      return (await api('suggestNames', { id }, { signal })).suggestions;
    },
    enabled: known.length > 0 && !speakers.every(isNamed),
    staleTime: Infinity,
    gcTime: 0,
  });
  return data ?? [];
}

function Suggestion(props: Props & { speaker: Speaker; suggestion: NameSuggestion }): ReactNode {
  const { transcription, session, speaker } = props;
  const { name, voice_id } = props.suggestion;
  const dismiss = useMutation({
    mutationFn: () => api('dismissSuggestion', { id: transcription.id, voiceId: voice_id }),
    meta: { failure: 'Failed to dismiss the suggestion' },
  });
  const accept = (): boolean =>
    attempt(session, 'Rename speaker', (now) => renameSpeaker(now, speaker.id, name));

  if (dismiss.isSuccess) return null;
  return (
    <li className="flex flex-wrap items-center gap-x-2.5 gap-y-1 px-3.5 py-2">
      <AudioLines className="text-accent" />
      <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
        {speaker.name} sounds like <bdi className="font-semibold">{name}</bdi>
      </p>
      <div className="ms-auto flex gap-1">
        <Button once size="small" aria-label={`Use this name: ${name}`} onClick={accept}>
          Use this name
        </Button>
        <Button
          variant="ghost"
          size="small"
          aria-label={`Dismiss ${name}`}
          busy={dismiss.isPending}
          onClick={() => dismiss.mutate()}
        >
          Dismiss
        </Button>
      </div>
    </li>
  );
}

/** Offers the names of known voices. None is used until the user says so. */
export function NameSuggestions(props: Props): ReactNode {
  const speakers = useSessionState(props.session, ({ transcript }) => transcript.speakers);
  const suggestions = useSuggestions(props, speakers);
  return (
    <ul aria-label="Suggested names" className="card divide-y empty:hidden">
      {suggestions.map((suggestion) => {
        const speaker = speakers.find(({ id }) => id === suggestion.speaker_id);
        const isTaken = speakers.some((each) => isSameName(each, suggestion));
        if (!speaker || isNamed(speaker) || isTaken) return null;
        return (
          <Suggestion
            key={suggestion.voice_id}
            {...props}
            speaker={speaker}
            suggestion={suggestion}
          />
        );
      })}
    </ul>
  );
}
