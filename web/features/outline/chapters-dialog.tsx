import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { parseTime } from '#core/formats/timecode.ts';
import type { Chapter } from '#core/records/automation-run.ts';
import { Chapters } from '#core/records/outline.ts';
import { outlineKey } from '#web/product/document/queries.ts';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { checked } from '#web/shared/lib/form-fields.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextInput } from '#web/shared/ui/fields.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';

interface Row {
  key: number;
  time: string;
  title: string;
  /** Finer than the time that is shown, and kept unless that is changed. */
  startMs: number;
}

interface ChaptersDialogProps {
  id: string;
  chapters: Chapter[];
  /** Where a new chapter starts. */
  playheadMs: number;
  onClose: () => void;
}

function chaptersOf(rows: Row[]): Chapter[] {
  return rows.map(({ time, title, startMs }) => {
    const ms = time === formatClock(startMs) ? startMs : parseTime(time);
    if (ms === undefined) throw new Error(`“${time}” is not a time. Write it like 12:03.`);
    return { startMs: ms, title };
  });
}

export function ChaptersDialog({
  id,
  chapters,
  playheadMs,
  onClose,
}: ChaptersDialogProps): ReactNode {
  const rowOf = ({ startMs, title }: Chapter, key: number): Row => ({
    key,
    startMs,
    time: formatClock(startMs),
    title,
  });
  const [based_on] = useState(chapters);
  const [rows, setRows] = useState(() =>
    (chapters.length > 0 ? chapters : [{ startMs: 0, title: '' }]).map(rowOf),
  );
  const queries = useQueryClient();
  const save = useMutation({
    mutationFn: async () =>
      api('setChapters', { id, chapters: checked(chaptersOf(rows), Chapters), based_on }),
    onSettled: () => queries.invalidateQueries({ queryKey: outlineKey(id) }),
    onSuccess: onClose,
  });

  const change = (row: Row, part: Partial<Row>): void =>
    setRows(rows.map((each) => (each === row ? { ...row, ...part } : each)));
  const addRow = (): void =>
    setRows([...rows, rowOf({ startMs: playheadMs, title: '' }, (rows.at(-1)?.key ?? 0) + 1)]);
  return (
    <Dialog
      title="Chapters"
      description="They are put in order of time when you save."
      onClose={onClose}
    >
      <DialogForm onSubmit={save.mutate}>
        <ul className="flex flex-col gap-2">
          {rows.map((row, index) => (
            <li key={row.key} className="grid grid-cols-[5.5rem_1fr_auto] items-center gap-2">
              <TextInput
                aria-label={`Start of chapter ${index + 1}`}
                value={row.time}
                onChange={({ target }) => change(row, { time: target.value })}
              />
              <TextInput
                aria-label={`Title of chapter ${index + 1}`}
                dir="auto"
                placeholder="Title"
                autoFocus={row.title === ''}
                value={row.title}
                onChange={({ target }) => change(row, { title: target.value })}
              />
              <IconButton
                label={`Remove chapter ${index + 1}`}
                icon={<X />}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ul>
        <Button icon={<Plus />} className="self-start" onClick={addRow}>
          Add a chapter at {formatClock(playheadMs)}
        </Button>
        {save.error && <Callout tone="danger">{messageOf(save.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
