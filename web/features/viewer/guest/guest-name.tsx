import { type ReactNode, useState } from 'react';
import { GuestName } from '#core/records/members.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';

const STORAGE_KEY = 'guest-name';

export function storedGuestName(): string | undefined {
  return GuestName.safeParse(deviceStorage.get(STORAGE_KEY)).data;
}

/** The name that this browser's guest has given, and a way to give or take back one. */
export function useGuestName(): [string | undefined, (name: string | undefined) => void] {
  const [name, setName] = useState(storedGuestName);
  function keep(given: string | undefined): void {
    // The old one stays stored, for a save that is still to be sent.
    if (given) deviceStorage.set(STORAGE_KEY, given);
    setName(given);
  }
  return [name, keep];
}

interface GuestNameProps {
  /** As in "to comment". */
  purpose: string;
  name: string | undefined;
  onChange: (name: string | undefined) => void;
}

export function GuestNameForm({ purpose, name, onChange }: GuestNameProps): ReactNode {
  const [typed, setTyped] = useState(name ?? '');
  const given = GuestName.safeParse(typed).data;
  if (name !== undefined) {
    return (
      <p className="text-muted">
        Select text to comment on it as <bdi className="font-medium text-ink">{name}</bdi>.{' '}
        <button type="button" className="link" onClick={() => onChange(undefined)}>
          Change your name
        </button>
      </p>
    );
  }
  return (
    <form
      className="grid grid-cols-[1fr_auto] items-end gap-3 card p-4"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(given);
      }}
    >
      <TextField
        label={`Your name, ${purpose}`}
        dir="auto"
        autoComplete="name"
        maxLength={60}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" variant="primary" className="h-10" disabled={!given}>
        Continue
      </Button>
    </form>
  );
}
