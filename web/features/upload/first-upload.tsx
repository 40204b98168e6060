import { useMutation } from '@tanstack/react-query';
import { AudioLines, Play, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_SETTINGS } from '#web/product/transcriptions/settings.ts';
import { describeFileLimits } from '#web/product/uploads/admission.ts';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { rethrowNamed } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { isUnfinished } from './engine/upload.ts';
import { useUploadQueue, useUploads } from './upload-provider.tsx';

async function fetchSample(): Promise<File> {
  const response = await fetch('/sample.mp3').catch(rethrowNamed);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new File([await response.blob()], 'Sample recording.mp3', { type: 'audio/mpeg' });
}

interface FirstUploadProps {
  workspaceId: string;
  onPickFiles: () => void;
}

/** What an empty workspace shows. */
export function FirstUpload({ workspaceId, onPickFiles }: FirstUploadProps): ReactNode {
  const { usage } = useUsage();
  const queue = useUploadQueue();
  const isUploading = useUploads().some(isUnfinished);
  const sample = useMutation({
    mutationFn: fetchSample,
    onSuccess: (file) => {
      const options = { ...DEFAULT_SETTINGS, workspaceId, platform: 'web', inputMethod: 'sample' };
      void queue.add({ file, options });
    },
    meta: { failure: 'Failed to load the sample' },
  });

  const actions = (
    <>
      <Button variant="primary" icon={<Upload />} onClick={onPickFiles}>
        Choose files
      </Button>
      <Button
        icon={<Play />}
        busy={sample.isPending}
        disabled={isUploading}
        onClick={() => sample.mutate()}
      >
        Try a sample
      </Button>
    </>
  );
  return (
    <div className="flex rounded-xl border border-dashed border-line-strong bg-surface sm:min-h-105">
      <EmptyState icon={AudioLines} title="Transcribe your first file" actions={actions}>
        Drop audio or video anywhere on this page.
        {usage && ` Each file can be up to ${describeFileLimits(usage.limits)}.`}
      </EmptyState>
    </div>
  );
}
