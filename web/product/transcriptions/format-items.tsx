import type { ReactNode } from 'react';
import { EXPORT_FORMATS, ExportFormat } from '#core/formats/catalogue.ts';
import { MenuItem } from '#web/shared/ui/menu.tsx';

/** A menu item for each format that a transcript can be downloaded in. */
export function FormatItems({ onSelect }: { onSelect: (format: ExportFormat) => void }): ReactNode {
  return ExportFormat.options.map((format) => (
    <MenuItem key={format} onSelect={() => onSelect(format)}>
      {EXPORT_FORMATS[format].label}
      <span className="ms-auto ps-4 text-xs text-muted">.{EXPORT_FORMATS[format].extension}</span>
    </MenuItem>
  ));
}
