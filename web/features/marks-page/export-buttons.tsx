import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withPseudonyms } from '#core/anonymise/pseudonyms.ts';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { reportAsCsv, reportRow } from '#core/marks/report.ts';
import { AnonymiseField } from '#web/product/workspaces/anonymise-field.tsx';
import { usePseudonyms } from '#web/product/workspaces/pseudonyms.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { Button } from '#web/shared/ui/button.tsx';
import type { MarkedFile } from './use-marked-files.ts';

interface ExportButtonsProps {
  workspaceId: string;
  title: string;
  files: MarkedFile[];
}

export function ExportButtons({ workspaceId, title, files }: ExportButtonsProps): ReactNode {
  const [isAnonymised, setAnonymised] = useState(false);
  const listed = usePseudonyms(workspaceId).data?.pseudonyms ?? [];
  const { mutate, isPending } = useMutation({
    async mutationFn(format: 'docx' | 'csv') {
      const pseudonyms = isAnonymised ? listed : [];
      const rows = files.map(({ file, passages }) => {
        const source = {
          name: file.original_filename,
          address: `${window.location.origin}/transcript/${file.id}`,
        };
        return passages.map((passage) => reportRow(passage, source, pseudonyms));
      });
      const name = withPseudonyms(title, pseudonyms);
      const content =
        format === 'csv'
          ? reportAsCsv(rows.flat())
          : await (await import('#core/marks/report-docx.ts')).reportAsDocx(name, rows);
      saveFile(
        new Blob([content], { type: EXPORT_FORMATS[format].contentType }),
        downloadName(name, format),
      );
    },
    meta: { failure: 'Failed to export the marks' },
  });
  return (
    <div className="flex flex-wrap items-start gap-2">
      <div className="min-w-0 flex-1 basis-64 empty:hidden">
        <AnonymiseField workspaceId={workspaceId} checked={isAnonymised} onChange={setAnonymised} />
      </div>
      <Button variant="primary" icon={<Download />} busy={isPending} onClick={() => mutate('docx')}>
        Word (DOCX)
      </Button>
      <Button once disabled={isPending} onClick={() => mutate('csv')}>
        Spreadsheet (CSV)
      </Button>
    </div>
  );
}
