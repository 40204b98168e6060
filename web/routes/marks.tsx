import type { ReactNode } from 'react';
import { MarksPage } from '#web/features/marks-page/marks-page.tsx';
import { useCurrentWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';

export default function MarksRoute(): ReactNode {
  const { data: workspace, error, refetch } = useCurrentWorkspace();
  if (workspace) return <MarksPage workspace={workspace} />;
  if (!error) return <PageLoading />;
  return (
    <ErrorState
      heading="h1"
      title="Your workspace could not be loaded"
      error={error}
      onRetry={refetch}
    />
  );
}
