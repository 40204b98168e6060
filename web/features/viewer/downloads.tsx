import { Copy, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Transcript } from '#core/transcript/model.ts';
import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { joinWords } from '#core/transcript/text.ts';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { ExportDialog, type Exports } from './export/export-dialog.tsx';

function textOf(transcript: Transcript): string {
  const isConversation = transcript.speakers.length > 1;
  const paragraphs = paragraphsOf(transcript).map(({ speaker, words }) =>
    isConversation && speaker ? `${speaker.name}: ${joinWords(words)}` : joinWords(words),
  );
  return paragraphs.join('\n\n');
}

export function Downloads(exports: Exports): ReactNode {
  const { transcript, exporter } = exports;
  const [isOpen, setOpen] = useState(false);
  return (
    <section aria-label="Download" className="flex gap-2 max-lg:flex-1">
      <Button
        icon={<Download className="text-muted" />}
        className="flex-1"
        onClick={() => setOpen(true)}
      >
        Export
      </Button>
      {(['srt', 'vtt'] as const).map((format) => (
        <Button
          key={format}
          aria-label={`Download ${format.toUpperCase()}`}
          once
          disabled={exporter.isBusy}
          onClick={() => exporter.run(format)}
        >
          {format.toUpperCase()}
        </Button>
      ))}
      <IconButton
        label="Copy text"
        variant="secondary"
        icon={<Copy className="text-muted" />}
        onClick={() => void copyText(textOf(transcript), 'Transcript')}
      />
      {isOpen && <ExportDialog {...exports} onClose={() => setOpen(false)} />}
    </section>
  );
}
