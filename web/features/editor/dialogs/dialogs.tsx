import { type ComponentType, createElement, type ReactNode } from 'react';
import type { DialogName } from '../editor.ts';
import { useEditor } from '../use-editor.ts';
import { DeliverDialog } from './deliver-dialog.tsx';
import type { DialogProps } from './form-dialog.tsx';
import { FrameRateDialog } from './frame-rate-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { ScriptDialog } from './script-dialog.tsx';
import { NewTrackDialog, ReflowDialog, RenameTrackDialog } from './track-dialogs.tsx';

const DIALOGS: Record<DialogName, ComponentType<DialogProps>> = {
  move: MoveDialog,
  reflow: ReflowDialog,
  'new-track': NewTrackDialog,
  'rename-track': RenameTrackDialog,
  import: ImportDialog,
  script: ScriptDialog,
  'frame-rate': FrameRateDialog,
  deliver: DeliverDialog,
};

export function Dialogs(props: DialogProps): ReactNode {
  const name = useEditor(props.editor, ({ view }) => view.get().dialog);
  return name && createElement(DIALOGS[name], props);
}
