import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'sonner';
import { toastError } from '#web/shared/lib/toast-error.ts';
import { droppedFiles } from './dropped-files.ts';
import { handedOver } from './stray-drops.ts';

/** Makes the whole window a drop zone, and shows that while files are dragged over it. */
export function DropAnywhere({ onDrop }: { onDrop: (files: File[]) => void }): ReactNode {
  // Every element that the pointer crosses reports its own enter and leave.
  const [depth, setDepth] = useState(0);

  const take = useEffectEvent((files: File[]) => {
    if (files.length > 0) onDrop(files);
    else toast.info('That folder has no files in it');
  });

  useEffect(() => {
    if (handedOver.length > 0) take(handedOver.splice(0));

    const listening = new AbortController();
    function on(
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      handle?: (dragged: DataTransfer) => void,
    ): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    }

    on('dragenter', () => setDepth((current) => current + 1));
    on('dragleave', () => setDepth((current) => Math.max(0, current - 1)));
    on('dragover');
    on('drop', (dragged) => {
      setDepth(0);
      droppedFiles(dragged).then(
        (files) => take(files),
        (error: unknown) => toastError('Failed to read what was dropped', error),
      );
    });
    return () => listening.abort();
  }, []);

  if (depth === 0) return null;
  return (
    <div className="pointer-events-none fixed inset-0 z-50 animate-appear bg-accent-soft/95 p-4">
      <div className="flex h-full flex-col items-center justify-center gap-3 rounded-2xl border-2 border-dashed border-brand text-xl font-semibold text-accent">
        <Upload className="size-10" />
        Drop to transcribe
      </div>
    </div>
  );
}
