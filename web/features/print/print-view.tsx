import './print.css';
import { ArrowLeft, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { clockTime } from '#core/formats/timecode.ts';
import { isRightToLeft, languageName } from '#core/languages.ts';
import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { joinWords } from '#core/transcript/text.ts';
import { addressOf } from '#web/product/document/address.ts';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { WithDocument } from '#web/product/document/with-document.tsx';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';

function Sheet({ transcription, choice, session }: OpenDocument): ReactNode {
  const transcript = useSessionState(session, (state) => state.transcript);
  const { language, durationMs, words } = transcript;
  const speakers = shownSpeakers(transcript);
  const paragraphs = useMemo(() => paragraphsOf(transcript), [transcript]);
  const [hasNames, setHasNames] = useState(speakers.length > 0);
  const [hasTimes, setHasTimes] = useState(true);

  return (
    <div className="mx-auto w-full max-w-3xl px-4 pb-8 print:max-w-none print:p-0">
      {/* A browser names the PDF after the title. */}
      <title>{transcription.original_filename}</title>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3 py-4">
        <ButtonLink to={addressOf('viewer', choice)} variant="ghost" className="-ms-3 me-auto">
          <ArrowLeft />
          Transcript
        </ButtonLink>
        {speakers.length > 0 && (
          <CheckField label="Speaker names" checked={hasNames} onChange={setHasNames} />
        )}
        <CheckField label="Times" checked={hasTimes} onChange={setHasTimes} />
        <Button variant="primary" icon={<Printer />} onClick={() => window.print()}>
          Print or save as PDF
        </Button>
      </div>
      <article className="print-sheet rounded-sm border bg-white p-6 text-black shadow-card sm:p-14 print:border-0 print:p-0 print:shadow-none">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">
          <bdi>{transcription.original_filename}</bdi>
        </h1>
        <p className="mt-1 mb-8 text-black/65">
          {factLine(formatClock(durationMs), languageName(language), countOf(words.length, 'word'))}
        </p>
        <div lang={language} dir={isRightToLeft(language) ? 'rtl' : 'ltr'}>
          {paragraphs.map((paragraph, index) => (
            <div key={index} className="mb-4">
              <p className="flex break-after-avoid gap-2 text-xs leading-5">
                {hasNames && paragraph.speaker && (
                  <bdi className="font-semibold">{paragraph.speaker.name}</bdi>
                )}
                {hasTimes && (
                  <span className="text-black/65 tabular-nums">{clockTime(paragraph.startMs)}</span>
                )}
              </p>
              <p className="text-[11pt] leading-relaxed wrap-anywhere">
                {joinWords(paragraph.words)}
              </p>
            </div>
          ))}
        </div>
      </article>
    </div>
  );
}

export function PrintView({ id }: { id: string }): ReactNode {
  return <WithDocument id={id}>{(document) => <Sheet {...document} />}</WithDocument>;
}
