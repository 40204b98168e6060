import { Highlighter, Inbox, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { canEdit } from '#core/records/roles.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { UsageCard } from '#web/features/account/usage-card.tsx';
import { AutomationsLink } from '#web/features/automations/automations-link.tsx';
import { Files } from '#web/features/library/files.tsx';
import { LibraryProvider } from '#web/features/library/library-provider.tsx';
import { Sidebar } from '#web/features/library/sidebar/sidebar.tsx';
import { ViewHeading } from '#web/features/library/view-heading.tsx';
import { openFolderId, useView } from '#web/features/library/view.ts';
import { ImportButton } from '#web/features/link-import/import-button.tsx';
import { PodcastsButton } from '#web/features/link-import/podcasts/podcasts-button.tsx';
import { RecordButton } from '#web/features/recording/record-button.tsx';
import { SavedRecordings } from '#web/features/recording/saved-recordings.tsx';
import { ModelStatus } from '#web/features/speech-model/model-status.tsx';
import { FirstUpload } from '#web/features/upload/first-upload.tsx';
import { InterruptedUploads } from '#web/features/upload/interrupted-uploads.tsx';
import { UploadIntake } from '#web/features/upload/upload-intake.tsx';
import { useMustStay } from '#web/features/upload/upload-provider.tsx';
import { VocabularyButton } from '#web/features/vocabulary/vocabulary-button.tsx';
import { WorkspaceSwitcher } from '#web/features/workspaces/workspace-switcher.tsx';
import { useCurrentWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { SidebarLink } from '#web/shared/ui/sidebar-link.tsx';

interface DashboardProps {
  workspace: Workspace;
  folderId: string | null;
  /** Left out for a member who can't add files. */
  pickFiles?: () => void;
}

function Dashboard({ workspace, folderId, pickFiles }: DashboardProps): ReactNode {
  const workspaceId = workspace.id;
  const whenEmpty = pickFiles ? (
    <FirstUpload workspaceId={workspaceId} onPickFiles={pickFiles} />
  ) : (
    <EmptyState icon={Inbox} title="No files yet">
      What the workspace's editors add will appear here.
    </EmptyState>
  );
  return (
    <div className="page-width grid grid-cols-1 items-start gap-x-8 gap-y-4 py-4 lg:grid-cols-[15rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:py-6">
      <Sidebar switcher={<WorkspaceSwitcher workspace={workspace} />}>
        <SidebarLink to={folderId ? `/marks?folder=${folderId}` : '/marks'}>
          <Highlighter className="text-muted" />
          Highlights and comments
        </SidebarLink>
        {pickFiles && <VocabularyButton workspaceId={workspaceId} />}
        {pickFiles && <AutomationsLink />}
        {pickFiles && <PodcastsButton workspaceId={workspaceId} />}
      </Sidebar>
      <div className="flex flex-col gap-3 lg:row-span-2">
        <div className="flex min-h-10 flex-wrap items-center gap-x-2 gap-y-3">
          <ViewHeading />
          {pickFiles && (
            <>
              <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
                <ImportButton workspaceId={workspaceId} folderId={folderId} />
                <RecordButton workspaceId={workspaceId} folderId={folderId} />
              </div>
              <Button
                variant="primary"
                icon={<Upload />}
                className="max-sm:flex-1"
                onClick={pickFiles}
              >
                Upload files
              </Button>
            </>
          )}
        </div>
        {pickFiles && (
          <>
            <ModelStatus />
            <InterruptedUploads onPickFiles={pickFiles} />
            <SavedRecordings workspaceId={workspaceId} />
          </>
        )}
        <Files whenEmpty={whenEmpty} />
      </div>
      {pickFiles && <UsageCard />}
    </div>
  );
}

export default function DashboardRoute(): ReactNode {
  const { data: workspace, error, refetch } = useCurrentWorkspace();
  const folderId = openFolderId(useView());
  const mustStay = useMustStay();

  if (!workspace && error) {
    const title = 'Your workspace could not be loaded';
    return <ErrorState heading="h1" title={title} error={error} onRetry={refetch} />;
  }
  if (!workspace) return <PageLoading />;

  return (
    <LibraryProvider workspace={workspace} opensNewTab={mustStay}>
      {canEdit(workspace.role) ? (
        <UploadIntake workspaceId={workspace.id} folderId={folderId}>
          {(pickFiles) => (
            <Dashboard workspace={workspace} folderId={folderId} pickFiles={pickFiles} />
          )}
        </UploadIntake>
      ) : (
        <Dashboard workspace={workspace} folderId={folderId} />
      )}
    </LibraryProvider>
  );
}
