import { toast } from 'sonner';
import { formatBytes } from '#core/files/sizes.ts';
import type { ItemError, ServiceJob, ServiceType } from '#core/records/service-job.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';
import { countOf, formatNumber } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { toastError } from '#web/shared/lib/toast-error.ts';

/** Long enough to reach the button, should the browser hold back a download that had no click. */
const OFFER_ZIP_FOR_MS = 15_000;

/** Each uses the job's id for its toast, so that one replaces the other. */
type Toasts = Record<'running' | 'succeeded' | 'failed', (job: ServiceJob) => void>;

function bytesFreedBy({ output_data }: ServiceJob): string {
  return formatBytes(output_data.bytes_freed ?? 0);
}

const deletionFailed: Toasts['failed'] = ({ id, error_code, error_message }) =>
  toast.error('Deletion Failed', {
    id,
    description: [error_code, error_message].filter(Boolean).join(': '),
  });

const workspaceDeletion: Toasts = {
  running: ({ id, entity_name }) =>
    toast.loading('Deleting Workspace', {
      id,
      description: `“${entity_name}” is being deleted. This may take a few moments.`,
    }),
  succeeded: (job) =>
    toast.success('Workspace Deleted', {
      id: job.id,
      description: `“${job.entity_name}”: ${countOf(job.total_items, 'transcription')} deleted, ${bytesFreedBy(job)} freed.`,
    }),
  failed: deletionFailed,
};

const freeSpace: Toasts = {
  running: ({ id, entity_name }) =>
    toast.loading('Freeing up space', { id, description: entity_name }),
  succeeded: (job) =>
    toast.success(`${bytesFreedBy(job)} freed`, { id: job.id, description: job.entity_name }),
  failed: ({ id, error_message }) =>
    toast.error('Error', { id, description: `Failed to free up space. ${error_message ?? ''}` }),
};

async function saveZip(id: string): Promise<void> {
  try {
    const { url, fileName } = await api('getZip', { id });
    saveFile(await (await fetchSigned(url)).blob(), fileName);
  } catch (error) {
    toastError('Failed to download the ZIP', error);
  }
}

const MOST_NAMED = 5;

function namesIn(errors: readonly ItemError[], total: number): string {
  const names = errors
    .slice(0, MOST_NAMED)
    .map(({ name }) => (name ? `“${name}”` : 'a deleted file'));
  const more = total > names.length ? ` and ${formatNumber(total - names.length)} more` : '';
  return `${names.join(', ')}${more}. ${errors[0]?.error ?? ''}`;
}

function deliverZip({ id, total_items, output_data }: ServiceJob): void {
  const { failed_items = 0, errors = [] } = output_data;
  const holds = `The ZIP has ${countOf(total_items - failed_items, 'transcript')}.`;
  const offer = {
    id,
    duration: OFFER_ZIP_FOR_MS,
    action: { label: 'Save again', onClick: () => void saveZip(id) },
  };
  if (failed_items === 0) {
    toast.success('Export ready', { ...offer, description: holds });
  } else {
    const description = `${holds} ${countOf(failed_items, 'file')} left out: ${namesIn(errors, failed_items)}`;
    toast.warning('Partial success', { ...offer, description });
  }
  void saveZip(id);
}

const zipExport: Toasts = {
  running: ({ id, done_items, total_items }) =>
    toast.loading('Preparing your ZIP', {
      id,
      description: `${formatNumber(done_items)} of ${countOf(total_items, 'file')}`,
    }),
  succeeded: deliverZip,
  failed: ({ id, error_message }) =>
    toast.error('Error', { id, description: `Failed to export files. ${error_message ?? ''}` }),
};

const accountExport: Toasts = {
  running: ({ id }) => toast.loading('Gathering your data', { id }),
  succeeded: ({ id }) => {
    const action = { label: 'Save again', onClick: () => void saveZip(id) };
    toast.success('Export ready', { id, duration: OFFER_ZIP_FOR_MS, action });
    void saveZip(id);
  },
  failed: zipExport.failed,
};

/** Routine work that goes well is no news. */
const automationRun: Partial<Toasts> = {
  failed: ({ id, entity_name, error_message }) =>
    toast.error('Automation failed', {
      id,
      description: `“${entity_name}”: ${error_message ?? ''} You can retry it from its history.`,
    }),
};

const TOASTS: Partial<Record<ServiceType, Partial<Toasts>>> = {
  automation_run: automationRun,
  workspace_deletion: workspaceDeletion,
  free_space: freeSpace,
  zip_export: zipExport,
  account_export: accountExport,
};

export function toastJob(job: ServiceJob): void {
  TOASTS[job.service_type]?.[job.status === 'pending' ? 'running' : job.status]?.(job);
}
