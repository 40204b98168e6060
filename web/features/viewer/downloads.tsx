import { ChevronDown, Clapperboard, Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import type { Transcript } from '#core/transcript/model.ts';
import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { joinWords } from '#core/transcript/text.ts';
import type { StudioDoor } from '#web/product/clips/use-studio.ts';
import { type Exporter, ExportMenu } from '#web/product/document/export-menu.tsx';
import { toastError } from '#web/shared/lib/toast-error.ts';
import { Button } from '#web/shared/ui/button.tsx';

async function copyText(transcript: Transcript): Promise<void> {
  const isConversation = transcript.speakers.length > 1;
  const paragraphs = paragraphsOf(transcript).map(({ speaker, words }) =>
    isConversation && speaker ? `${speaker.name}: ${joinWords(words)}` : joinWords(words),
  );
  try {
    await navigator.clipboard.writeText(paragraphs.join('\n\n'));
    toast.success('Transcript copied');
  } catch (error) {
    toastError('Failed to copy the text', error);
  }
}

interface DownloadsProps {
  transcript: Transcript;
  exporter: Exporter;
  printAddress?: string;
  studio?: StudioDoor;
}

export function Downloads({
  transcript,
  exporter,
  printAddress,
  studio,
}: DownloadsProps): ReactNode {
  const allFormats = (
    <Button busy={exporter.isBusy}>
      All formats
      <ChevronDown className="text-muted" />
    </Button>
  );
  return (
    <section aria-label="Download" className="grid grid-cols-2 gap-2 card p-4">
      <h2 className="col-span-2 mb-1 font-semibold max-lg:sr-only">Download</h2>
      {(['srt', 'vtt'] as const).map((format) => (
        <Button
          key={format}
          variant="primary"
          aria-label={`Download ${format.toUpperCase()}`}
          icon={<Download />}
          disabled={exporter.isBusy}
          onClick={() => exporter.run(format)}
        >
          {format.toUpperCase()}
        </Button>
      ))}
      <ExportMenu
        trigger={allFormats}
        exporter={exporter}
        speakerCount={shownSpeakers(transcript).length}
        voices={transcript.tracks[0]?.voices}
        printAddress={printAddress}
      />
      <Button icon={<Copy className="text-muted" />} onClick={() => void copyText(transcript)}>
        Copy text
      </Button>
      {studio && (
        <Button
          className="col-span-2"
          icon={<Clapperboard className="text-muted" />}
          busy={studio.isBusy}
          onClick={() => studio.open()}
        >
          Video with captions, and clips
        </Button>
      )}
    </section>
  );
}
