import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Studio } from '#web/features/video/studio.tsx';

export default function VideoRoute(): ReactNode {
  const { id = '' } = useParams();
  return <Studio id={id} />;
}
