import { MAX_OWN_LOOKS } from '#core/looks/built-in-looks.ts';
import { withNamed } from '#lambdas/domain/library/named-list.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changePresets } from '#lambdas/store/presets.ts';

export const saveLook: Handler<'saveLook'> = async ({ runtime, gate }, { id, look }) => {
  const { workspace } = await gate.openWorkspace(id);
  const { looks } = await changePresets(runtime, workspace, (now) => ({
    looks: withNamed(now.looks, look, ({ name }) => name, { most: MAX_OWN_LOOKS, noun: 'looks' }),
  }));
  return { looks };
};
