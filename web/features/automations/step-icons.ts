import {
  BookA,
  Captions,
  Clapperboard,
  Eraser,
  FileDown,
  FolderInput,
  Languages,
  type LucideIcon,
  Send,
  Sparkles,
  Tag,
} from 'lucide-react';
import { isRenderStep, type Step, type StepType } from '#core/automations/steps.ts';

const STEP_ICONS: Record<StepType, LucideIcon> = {
  glossary: BookA,
  fillers: Eraser,
  reflow: Captions,
  translate: Languages,
  tag: Tag,
  move: FolderInput,
  export: FileDown,
  ask: Sparkles,
  send: Send,
};

export function iconOf(step: Step): LucideIcon {
  return isRenderStep(step) ? Clapperboard : STEP_ICONS[step.type];
}
