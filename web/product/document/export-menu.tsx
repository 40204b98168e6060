import { useMutation } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Request } from '#core/api/contract.ts';
import type { ExportFormat } from '#core/formats/catalogue.ts';
import type { CaptionTrack } from '#core/transcript/model.ts';
import { FormatItems } from '#web/product/transcriptions/format-items.tsx';
import { useDownload } from '#web/product/transcriptions/use-download.ts';
import { Menu, MenuCheckbox, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { DocumentSession } from './session/session.ts';
import { useExportChoices } from './use-export-choices.ts';

export type ExportOrder = Omit<Request<'exportTranscript'>, 'id' | 'format'>;

export interface Exporter {
  run: (
    format: ExportFormat,
    options?: { speakers?: boolean; times?: boolean; anonymise?: boolean },
  ) => void;
  isBusy: boolean;
}

/** Exports from the server, after it has been given the session's pending edits. */
export function useExporter(
  target: Omit<Request<'exportTranscript'>, 'format'>,
  session?: DocumentSession,
): Exporter {
  const download = useDownload();
  const save = useMutation({
    mutationFn: async () => session?.save(),
    meta: { failure: 'Nothing was exported, because your changes could not be saved' },
  });
  return {
    run: (format, options) =>
      save.mutate(undefined, {
        onSuccess: () => download.mutate({ ...target, ...options, format }),
      }),
    isBusy: save.isPending || download.isPending,
  };
}

interface ExportMenuProps {
  trigger: ReactNode;
  exporter: Exporter;
  /** How many speakers are shown with a label. */
  speakerCount: number;
  /** How the track's own file named them. */
  voices: CaptionTrack['voices'];
  /** More items, after the formats. */
  children?: ReactNode;
  /** The print view, where there is one. */
  printAddress?: string;
}

export function ExportMenu(props: ExportMenuProps): ReactNode {
  const { trigger, exporter, speakerCount, voices, children, printAddress } = props;
  const navigate = useNavigate();
  const { named, setNamed, namedInText, setNamedInText, times, setTimes, optionsFor } =
    useExportChoices(speakerCount, voices);

  return (
    <Menu trigger={trigger}>
      {speakerCount > 0 && (
        <MenuCheckbox checked={named} onChange={setNamed}>
          Speaker names
        </MenuCheckbox>
      )}
      {named && (
        <MenuCheckbox checked={namedInText} onChange={setNamedInText}>
          …in the text of SRT too
        </MenuCheckbox>
      )}
      <MenuCheckbox checked={times} onChange={setTimes}>
        Times in documents
      </MenuCheckbox>
      <MenuSeparator />
      <FormatItems onSelect={(format) => exporter.run(format, optionsFor(format))} />
      {(printAddress ?? children) && <MenuSeparator />}
      {children}
      {printAddress && (
        <MenuItem onSelect={() => void navigate(printAddress)}>
          Print or save as PDF
          <Printer className="ms-auto text-muted" />
        </MenuItem>
      )}
    </Menu>
  );
}
