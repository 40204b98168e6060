import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';

/** Files on their way from another page to the dashboard's dialog. */
export const handedOver: File[] = [];

function isStray({ dataTransfer, defaultPrevented, target }: DragEvent): boolean {
  const isFileField = target instanceof HTMLInputElement && target.type === 'file';
  return dataTransfer?.types.includes('Files') === true && !defaultPrevented && !isFileField;
}

/** A browser leaves the app to show a file that nothing takes. This offers to transcribe it. */
export function useStrayDrops({ isOnDashboard }: { isOnDashboard: boolean }): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (isOnDashboard) return;
    function offer(files: File[]): void {
      const onClick = (): void => {
        handedOver.push(...files);
        void navigate('/dashboard');
      };
      toast('Files are added on the dashboard', {
        id: 'stray-drop',
        description: files.map(({ name }) => name).join(', '),
        action: { label: 'Transcribe', onClick },
        duration: 10_000,
      });
    }
    function catchStray(event: DragEvent): void {
      if (!isStray(event)) return;
      event.preventDefault();
      if (event.type === 'drop') offer([...(event.dataTransfer?.files ?? [])]);
    }

    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      window.addEventListener(type, catchStray, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isOnDashboard, navigate]);
}
