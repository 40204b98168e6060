import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import type { Transcript } from '#core/transcript/model.ts';
import { remoteOf } from '#web/product/document/session/remote.ts';
import { ScriptField } from '#web/product/scripts/script-field.tsx';
import { api } from '#web/shared/api/client.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';

/** Its times come from the sound, whatever has been imported or moved since. */
async function lastHeard(id: string): Promise<Transcript> {
  const { revisions } = await api('listRevisions', { id });
  const heard = revisions.find(({ source }) => source === 'recogniser');
  return (await remoteOf({ id }).load(heard?.revision)).transcript;
}

export function ScriptDialog({ editor, choice, session }: DialogProps): ReactNode {
  const [text, setText] = useState('');

  async function time(): Promise<void> {
    const [{ applyScript, parseScript }, { words, speakers }] = await Promise.all([
      import('#core/script/apply-script.ts'),
      lastHeard(choice.id),
    ]);
    const script = parseScript(text, session.transcript.frames?.fps);
    session.perform('Time a script', (now) => applyScript({ ...now, words, speakers }, script), {
      keepBase: true,
    });
    editor.selectAtPlayhead();

    const differences = session.transcript.review.length;
    toast.success('subtitles' in script ? 'The subtitles are re-synced' : 'The script is timed', {
      description:
        differences > 0 &&
        `It differs from the speech in ${countOf(differences, 'place')}, which the checks list.`,
    });
  }
  return (
    <FormDialog
      editor={editor}
      title="Time a script"
      description="Its wording takes the place of this text, and each word gets its time from the sound. Undo and the history keep what is here now."
      action="Time it"
      disabled={text.trim() === ''}
      onSubmit={time}
    >
      <ScriptField value={text} onChange={setText} />
    </FormDialog>
  );
}
