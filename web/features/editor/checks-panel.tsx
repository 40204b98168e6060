import { Check, ChevronRight, CircleCheck, FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkReport } from '#core/captions/check-report.ts';
import { PROBLEMS } from '#core/captions/checks.ts';
import { presetTitle } from '#core/captions/presets.ts';
import { describePreset, PROBLEM_WORDING } from '#core/captions/problem-wording.ts';
import { markReviewed } from '#core/edits/review.ts';
import { downloadName } from '#core/files/names.ts';
import { FINDING_NAMES } from '#core/transcript/findings.ts';
import { countOf, formatClock } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { goToProblem, ROW } from './actions.ts';
import type { Editor } from './editor.ts';
import { tallyProblems } from './problems.ts';
import { useEditor } from './use-editor.ts';
import type { Source } from './use-source.ts';

const ROW_BUTTON =
  'flex min-h-9 min-w-0 flex-1 items-center gap-2.5 rounded-md px-2 text-start -outline-offset-2 hover:bg-sunken';

interface TallyProps {
  count: number;
  name: string;
  rule: string;
  onNext: () => void;
}

function Tally({ count, name, rule, onNext }: TallyProps): ReactNode {
  return (
    <li className="flex">
      <button type="button" className={ROW_BUTTON} onClick={onNext}>
        <span className="min-w-7 rounded-full bg-warning-soft px-2 text-center text-xs/5 text-warning-ink tabular-nums">
          {count}
        </span>
        <span className="whitespace-nowrap">{name}</span>
        <span className="ms-auto truncate text-xs text-muted">{rule}</span>
        <ChevronRight className="text-muted" />
      </button>
    </li>
  );
}

function SourceChanges({ editor, source }: { editor: Editor; source: Source }): ReactNode {
  const cues = useEditor(editor, (each) => each.cues);
  const changed = cues.flatMap((cue, index) => (source.hasChangedUnder(cue) ? index : []));
  const goToNext = (): void =>
    editor.select(changed.find((index) => index > editor.ref.index) ?? changed[0] ?? 0, {
      focus: ROW,
    });
  return (
    changed.length > 0 && (
      <Tally
        count={changed.length}
        name="Source changed"
        rule="Since this was written"
        onNext={goToNext}
      />
    )
  );
}

/** What timing a script, or translating, has left for a person to see to. */
function Findings({ editor }: { editor: Editor }): ReactNode {
  const review = useEditor(editor, ({ session }) => session.transcript.review);
  function goTo(ms: number): void {
    editor.playback.seek(ms);
    editor.selectAtPlayhead();
  }
  return review.map(
    (spot) =>
      spot.finding && (
        <li key={`${spot.finding} ${spot.startMs}`} className="flex">
          <button type="button" className={ROW_BUTTON} onClick={() => goTo(spot.startMs)}>
            <span className="whitespace-nowrap text-warning-ink">
              {FINDING_NAMES[spot.finding]}
            </span>
            <bdi className="truncate text-xs text-muted">{spot.text}</bdi>
            <span className="ms-auto text-xs text-muted tabular-nums">
              {formatClock(spot.startMs)}
            </span>
          </button>
          <IconButton
            label={`Mark ${formatClock(spot.startMs)} as checked`}
            icon={<Check />}
            onClick={() => editor.attempt('Mark as checked', (now) => markReviewed(now, spot))}
          />
        </li>
      ),
  );
}

interface ChecksPanelProps {
  editor: Editor;
  source: Source | undefined;
  fileName: string;
}

/** How the track stands against its preset. Each kind of problem leads to its next cue. */
export function ChecksPanel({ editor, source, fileName }: ChecksPanelProps): ReactNode {
  const cues = useEditor(editor, (each) => each.cues);
  const preset = useEditor(editor, (each) => each.track.preset);
  const tally = tallyProblems(cues);

  function saveReport(): void {
    const { transcript } = editor.session;
    const report = new Blob([checkReport(fileName, transcript, editor.track)], {
      type: 'text/html',
    });
    saveFile(report, downloadName(`${fileName}.${transcript.language}.check`, 'html'));
  }
  return (
    <section aria-label="Checks" className="min-w-0 card p-2 max-lg:hidden">
      <div className="flex items-start gap-1 ps-2 pb-2">
        <div className="min-w-0 flex-1 pt-2">
          <h2 className="flex justify-between font-semibold">
            Checks
            <span className="font-normal text-muted">{countOf(cues.length, 'cue')}</span>
          </h2>
          <p className="mt-0.5 text-xs leading-5 text-muted">
            {presetTitle(preset)}: {describePreset(preset)}
          </p>
        </div>
        <IconButton label="Download a check report" icon={<FileDown />} once onClick={saveReport} />
      </div>
      {tally.size === 0 && cues.length > 0 && (
        <p className="flex items-center gap-2 p-2 text-success-ink">
          <CircleCheck />
          Every cue keeps to these limits.
        </p>
      )}
      <ul>
        {PROBLEMS.filter((problem) => tally.has(problem)).map((problem) => (
          <Tally
            key={problem}
            count={tally.get(problem) ?? 0}
            name={PROBLEM_WORDING[problem].name}
            rule={PROBLEM_WORDING[problem].rule(preset)}
            onNext={() => goToProblem(editor, 1, problem)}
          />
        ))}
        {source && <SourceChanges editor={editor} source={source} />}
        <Findings editor={editor} />
      </ul>
    </section>
  );
}
