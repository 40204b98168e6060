import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { downloadName } from '#core/files/names.ts';
import { writeChapterList, writeChapterVtt } from '#core/formats/write/chapters.ts';
import type { Chapter } from '#core/records/automation-run.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { Button } from '#web/shared/ui/button.tsx';

interface ChapterListProps {
  chapters: Chapter[];
  fileName: string;
  playback: Playback;
}

export function ChapterList({ chapters, fileName, playback }: ChapterListProps): ReactNode {
  function copyForYouTube(): void {
    const { text, problem } = writeChapterList(chapters, playback.durationMs);
    void copyText(text, 'Chapters');
    if (problem) toast.warning(problem, { id: 'chapters' });
  }
  function download(): void {
    const content = new Blob([writeChapterVtt(chapters, playback.durationMs)], {
      type: 'text/vtt',
    });
    saveFile(content, downloadName(`${fileName}.chapters`, 'vtt'));
  }
  return (
    <div>
      <ol aria-label="Chapters" className="-mx-2 max-h-56 overflow-y-auto">
        {chapters.map(({ startMs, title }) => (
          <li key={startMs}>
            <button
              type="button"
              className="flex w-full gap-3 rounded-md px-2 py-1.5 text-start -outline-offset-2 hover:bg-sunken"
              onClick={() => playback.seek(startMs)}
            >
              <span className="min-w-9 text-accent tabular-nums">{formatClock(startMs)}</span>{' '}
              <bdi className="min-w-0 wrap-anywhere">{title}</bdi>
            </button>
          </li>
        ))}
      </ol>
      <div className="-ms-2.5 mt-1 flex flex-wrap">
        <Button variant="ghost" size="small" icon={<Copy />} onClick={copyForYouTube}>
          Copy for YouTube
        </Button>
        <Button variant="ghost" size="small" icon={<Download />} once onClick={download}>
          Chapters as VTT
        </Button>
      </div>
    </div>
  );
}
