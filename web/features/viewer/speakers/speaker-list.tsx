import { Merge, Play } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useMemo, useState } from 'react';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import { mergeSpeakers, renameSpeaker } from '#core/edits/speakers.ts';
import type { Speaker, Word } from '#core/transcript/model.ts';
import { isNamed } from '#core/transcript/speakers.ts';
import { type Talk, talkOf } from '#core/transcript/talk.ts';
import { attempt } from '#web/product/document/attempt.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { SpeakerDot } from '#web/product/document/speakers.tsx';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { isComposing } from '#web/shared/ui/commands.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuItem, MenuLabel } from '#web/shared/ui/menu.tsx';
import { CountDialog } from './count-dialog.tsx';
import { RememberVoice } from './remember-voice.tsx';

interface SpeakerProps {
  session: DocumentSession;
  speaker: Speaker;
}

function NameField({ session, speaker: { id, name } }: SpeakerProps): ReactNode {
  function rename(input: HTMLInputElement): void {
    const typed = input.value;
    input.value = name;
    if (typed !== name) attempt(session, 'Rename speaker', (now) => renameSpeaker(now, id, typed));
  }
  function onKeyDown({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(nativeEvent)) return;
    if (key === 'Escape') currentTarget.value = name;
    if (key === 'Escape' || key === 'Enter') currentTarget.blur();
  }
  return (
    <input
      key={name}
      aria-label={`Name of ${name}`}
      dir="auto"
      defaultValue={name}
      maxLength={MAX_NAME_LENGTH}
      className="h-9 min-w-0 flex-1 truncate rounded-md px-2 text-base -outline-offset-2 hover:bg-sunken sm:text-sm"
      onBlur={({ target }) => rename(target)}
      onKeyDown={onKeyDown}
    />
  );
}

function MergeMenu({ session, speaker, others }: SpeakerProps & { others: Speaker[] }): ReactNode {
  const merge = (into: Speaker): boolean =>
    attempt(session, 'Merge speakers', (now) => mergeSpeakers(now, speaker.id, into.id));
  return (
    <Menu trigger={<IconButton label={`Merge ${speaker.name}`} icon={<Merge />} />}>
      <MenuLabel>
        <bdi>{speaker.name}</bdi> is the same person as
      </MenuLabel>
      {others.map((other) => (
        <MenuItem key={other.id} onSelect={() => merge(other)}>
          <bdi>{other.name}</bdi>
        </MenuItem>
      ))}
    </Menu>
  );
}

function TalkOf({
  speaker,
  talk,
  playback,
}: {
  speaker: Speaker;
  talk: Talk | undefined;
  playback: Playback;
}): ReactNode {
  if (!talk) return null;
  return (
    <>
      <span title="Share of the talk" className="text-xs text-muted tabular-nums">
        {Math.round(100 * talk.share)}%
      </span>
      <IconButton
        label={`Hear ${speaker.name}`}
        icon={<Play />}
        onClick={() => playback.playSpan(talk.sample)}
      />
    </>
  );
}

function CountButton(props: Omit<OpenDocument, 'choice'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="small" onClick={() => setOpen(true)}>
        Wrong number of speakers?
      </Button>
      {isOpen && <CountDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export const SpeakerList = memo(function SpeakerList(
  props: OpenDocument & { playback: Playback; words: readonly Word[] },
): ReactNode {
  const { transcription, choice, session, playback, words } = props;
  // A translation's words have no times of their own to find a voice by.
  const isOriginal = !choice.translation;
  const canRemember = isOriginal && transcription.can_remember_voices;
  const speakers = useSessionState(session, ({ transcript }) => transcript.speakers);
  const talk = useMemo(() => talkOf(words), [words]);
  if (speakers.length === 0) return null;
  return (
    <section aria-label="Speakers" className="card p-2">
      <div className="flex items-baseline justify-between p-2">
        <h2 className="font-semibold">Speakers</h2>
        <p className="text-xs text-muted">Type over a name to change it</p>
      </div>
      <ul className="max-h-56 overflow-y-auto">
        {speakers.map((speaker, index) => (
          <li key={speaker.id} className="flex items-center gap-1 ps-2">
            <span className="w-3 text-xs text-muted tabular-nums">{index + 1}</span>
            <SpeakerDot index={index} />
            <NameField session={session} speaker={speaker} />
            <TalkOf speaker={speaker} talk={talk.get(speaker.id)} playback={playback} />
            {canRemember && isNamed(speaker) && (
              <RememberVoice transcription={transcription} session={session} speaker={speaker} />
            )}
            {speakers.length > 1 && (
              <MergeMenu
                session={session}
                speaker={speaker}
                others={speakers.toSpliced(index, 1)}
              />
            )}
          </li>
        ))}
      </ul>
      {isOriginal && <CountButton transcription={transcription} session={session} />}
    </section>
  );
});
