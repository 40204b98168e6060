import type { ReactNode } from 'react';
import { chaptersForYouTube, YOUTUBE_LEAST_CHAPTERS } from '#core/language-model/chapters.ts';
import type { AutomationRun, Chapter, Sample, StepOutput } from '#core/records/automation-run.ts';
import { CopyButton } from '#web/product/answers/copy-button.tsx';
import { ModelAnswer } from '#web/product/answers/model-answer.tsx';
import { MomentLink, type Recording } from '#web/product/answers/moment-link.tsx';
import { Difference } from '#web/shared/ui/difference.tsx';
import { ExportedFiles } from './exported-files.tsx';

const TIMED_LIST = 'grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2.5 gap-y-1.5';
const TIMED_ROW = 'col-span-2 grid grid-cols-subgrid items-baseline justify-items-start';

function Chapters(props: { chapters: Chapter[]; recording: Recording }): ReactNode {
  const { chapters, recording } = props;
  return (
    <div className="flex flex-col gap-1.5">
      <ol className={TIMED_LIST}>
        {chapters.map(({ startMs, title }) => (
          <li key={startMs} className={TIMED_ROW}>
            <MomentLink recording={recording} ms={startMs} />
            <bdi className="wrap-anywhere">{title}</bdi>
          </li>
        ))}
      </ol>
      <CopyButton text={chaptersForYouTube(chapters)} label="Copy for YouTube" />
      {chapters.length < YOUTUBE_LEAST_CHAPTERS && (
        <p className="text-xs text-muted">
          YouTube shows chapters only if there are {YOUTUBE_LEAST_CHAPTERS} or more.
        </p>
      )}
    </div>
  );
}

function Samples({ samples, recording }: { samples: Sample[]; recording: Recording }): ReactNode {
  return (
    <ul aria-label="The first cues" className={TIMED_LIST}>
      {samples.map(({ startMs, before, after }, index) => (
        <li key={index} className={TIMED_ROW}>
          <MomentLink recording={recording} ms={startMs} />
          <p dir="auto" className="whitespace-pre-line wrap-anywhere">
            {before === undefined ? after : <Difference before={before} after={after} />}
          </p>
        </li>
      ))}
    </ul>
  );
}

interface StepResultProps {
  run: AutomationRun;
  output: StepOutput;
  playFrom?: Recording['playFrom'];
}

export function StepResult({ run, output, playFrom }: StepResultProps): ReactNode {
  const recording = { id: run.transcription_id, durationMs: run.duration_ms, playFrom };
  switch (output.kind) {
    case 'samples':
      return <Samples samples={output.samples} recording={recording} />;
    case 'files':
      return <ExportedFiles run={run} files={output.files} renderId={output.render_id} />;
    case 'chapters':
      return <Chapters chapters={output.chapters} recording={recording} />;
    case 'text':
      return <ModelAnswer text={output.text} notices={output.notices} recording={recording} />;
  }
}
