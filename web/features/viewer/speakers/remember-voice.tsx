import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { AudioLines, Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { isSameName } from '#core/records/voices.ts';
import type { Speaker } from '#core/transcript/model.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { knownVoicesKey, knownVoicesQuery } from '#web/product/workspaces/known-voices.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { catchUp } from './catch-up.ts';

interface RememberVoiceProps extends Omit<OpenDocument, 'choice'> {
  speaker: Speaker;
}

interface RememberDialogProps extends RememberVoiceProps {
  /** Whether the workspace has a voice of this name already. */
  isKnown: boolean;
  onClose: () => void;
}

function RememberDialog(props: RememberDialogProps): ReactNode {
  const { transcription, session, speaker, isKnown, onClose } = props;
  const queries = useQueryClient();
  const remember = useMutation({
    async mutationFn() {
      await session.save();
      const baseRevision = session.state.get().revision;
      return api('rememberVoice', { id: transcription.id, baseRevision, speakerId: speaker.id });
    },
    onSuccess({ voices }) {
      queries.setQueryData(knownVoicesKey(transcription.workspace_id), voices);
      toast.success('Voice remembered', { description: speaker.name });
      onClose();
    },
    onError: (error) => catchUp(session, error),
    meta: { failure: 'Failed to remember the voice' },
  });

  const name = <Named>{speaker.name}</Named>;
  const description = isKnown ? (
    <>
      This workspace already knows {name}. Adding this recording makes the voice easier to
      recognise. If this is someone else, give them another name first.
    </>
  ) : (
    <>When this voice is heard in another file of this workspace, the name {name} is suggested.</>
  );
  return (
    <Dialog narrow title="Remember this voice?" description={description} onClose={onClose}>
      <p className="leading-6">
        This stores a voice print: numbers that describe how they sound. It is biometric data, so
        ask them first. You can forget it under Known voices, in the dashboard’s workspace menu.
      </p>
      <DialogActions>
        <Button variant="primary" busy={remember.isPending} onClick={() => remember.mutate()}>
          Remember voice
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** For a speaker who has a name. */
export function RememberVoice(props: RememberVoiceProps): ReactNode {
  const { transcription, speaker } = props;
  const { data: voices } = useQuery(knownVoicesQuery(transcription.workspace_id));
  const [isAsking, setAsking] = useState(false);
  const known = voices?.find((voice) => isSameName(voice, speaker));

  if (known?.transcription_ids.includes(transcription.id)) {
    return (
      <span className="flex items-center gap-1.5 px-2.5 text-xs text-muted">
        <Check />
        Remembered
      </span>
    );
  }
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={<AudioLines />}
        aria-label={`${known ? 'Improve' : 'Remember'} voice of ${speaker.name}`}
        onClick={() => setAsking(true)}
      >
        {known ? 'Improve voice' : 'Remember voice'}
      </Button>
      {isAsking && (
        <RememberDialog {...props} isKnown={known !== undefined} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
