import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { BlogEditor } from '#web/features/blog/editor/blog-editor.tsx';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';

export default function BlogEditorRoute(): ReactNode {
  const { profile, isLoading } = useProfile();
  if (isLoading) return <PageLoading />;
  if (profile.is_admin) return <BlogEditor />;
  return (
    <EmptyState icon={ShieldX} heading="h1" title="For admins only">
      Only this site’s admins can write for the blog.
    </EmptyState>
  );
}
