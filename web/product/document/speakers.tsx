import { clsx } from 'clsx';
import { Pencil, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { assignSpeaker } from '#core/edits/speakers.ts';
import type { Speaker } from '#core/transcript/model.ts';
import type { Range } from '#core/transcript/positions.ts';
import { Menu, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { RenameSpeakerDialog } from './rename-speaker-dialog.tsx';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

const COLORS = [
  'bg-brand',
  'bg-warning',
  'bg-success',
  'bg-[#8b5cf6]',
  'bg-[#ec4899]',
  'bg-[#14b8a6]',
];

/** `index` is the speaker's place in the transcript's list of them. */
export function SpeakerDot({ index }: { index: number }): ReactNode {
  return <span className={clsx('size-2 shrink-0 rounded-full', COLORS[index % COLORS.length])} />;
}

/** Menu items that give some words to a speaker. */
export function SpeakerItems(props: { session: DocumentSession; range: Range }): ReactNode {
  const { session, range } = props;
  const speakers = useSessionState(session, ({ transcript }) => transcript.speakers);
  const assign = (id?: string): void =>
    session.perform('Change speaker', (transcript) => assignSpeaker(transcript, range, id));
  return (
    <>
      {speakers.map(({ id, name }, index) => (
        <MenuItem key={id} onSelect={() => assign(id)}>
          <span className="grid w-4 place-items-center">
            <SpeakerDot index={index} />
          </span>
          <bdi>{name}</bdi>
        </MenuItem>
      ))}
      <MenuItem onSelect={() => assign()}>
        <UserPlus className="text-muted" />A new speaker
      </MenuItem>
    </>
  );
}

interface SpeakerMenuProps {
  trigger: ReactNode;
  session: DocumentSession;
  /** Whose name can be changed from it. It is asked when the menu opens. */
  speakerOf: () => Speaker | undefined;
  children: ReactNode;
}

function RenameItem({
  speakerOf,
  onSelect,
}: Pick<SpeakerMenuProps, 'speakerOf'> & { onSelect: (speaker: Speaker) => void }): ReactNode {
  const speaker = speakerOf();
  if (!speaker) return null;
  return (
    <>
      <MenuSeparator />
      <MenuItem onSelect={() => onSelect(speaker)}>
        <Pencil className="text-muted" />
        Rename…
      </MenuItem>
    </>
  );
}

export function SpeakerMenu({
  trigger,
  session,
  speakerOf,
  children,
}: SpeakerMenuProps): ReactNode {
  const [renamed, setRenamed] = useState<Speaker>();
  return (
    <>
      <Menu trigger={trigger}>
        {children}
        <RenameItem speakerOf={speakerOf} onSelect={setRenamed} />
      </Menu>
      {renamed && (
        <RenameSpeakerDialog
          session={session}
          speaker={renamed}
          onClose={() => setRenamed(undefined)}
        />
      )}
    </>
  );
}
