import type { ComponentProps, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { TranscriptTools } from '#web/features/automations/viewer/transcript-tools.tsx';
import { OutlineCard } from '#web/features/outline/outline-card.tsx';
import { ShareButton } from '#web/features/share/share-button.tsx';
import { ModelStatus } from '#web/features/speech-model/model-status.tsx';
import { Viewer } from '#web/features/viewer/viewer.tsx';

function Tools(props: ComponentProps<typeof OutlineCard>): ReactNode {
  return (
    <>
      <OutlineCard {...props} />
      {props.isEditor && <TranscriptTools {...props} />}
    </>
  );
}

export default function TranscriptRoute(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Viewer
      id={id}
      modelStatus={<ModelStatus />}
      shareButton={(transcription) => <ShareButton transcription={transcription} />}
      Tools={Tools}
    />
  );
}
