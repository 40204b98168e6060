import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { TextAreaField } from '#web/shared/ui/fields.tsx';
import { FileField } from '#web/shared/ui/file-field.tsx';

async function readScriptFile(file: File): Promise<string> {
  const { textOfScript } = await import('./read-script-file.ts');
  return textOfScript(file);
}

interface ScriptFieldProps {
  value: string;
  onChange: (script: string) => void;
}

/** A script is pasted, or comes from a file whose text is then shown in the same place. */
export function ScriptField({ value, onChange }: ScriptFieldProps): ReactNode {
  const read = useMutation({
    mutationFn: readScriptFile,
    onSuccess: (text) => onChange(text),
    gcTime: 0,
  });
  return (
    <div className="flex flex-col gap-2">
      <TextAreaField
        label="Script"
        hint="Paste it, or choose a TXT or DOCX file. NAME: at the start of a line is a speaker. Subtitles are re-synced."
        rows={5}
        dir="auto"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <FileField
        label="A script or subtitle file"
        accept=".txt,.md,.docx,.srt,.vtt,.ass,.ssa,.sbv,.ttml,.dfxp,.xml,.stl,.scc"
        onChange={(file) => file && read.mutate(file)}
      />
      {read.error && <Callout tone="danger">{messageOf(read.error)}</Callout>}
    </div>
  );
}
