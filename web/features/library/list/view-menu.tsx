import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FileOrder, FileState } from '#core/api/selection.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { useLibrary } from '../library-context.ts';
import { linkTo, type View } from '../view.ts';
import { PAGE_SIZES, setPageSize, usePageSize } from './page-size.ts';

const ORDERS: Record<FileOrder, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  name: 'By name',
  longest: 'Longest first',
};

export const STATES: Record<FileState, string> = {
  working: 'In progress',
  'to-review': 'Not reviewed',
  reviewed: 'Reviewed',
  failed: 'Failed or cancelled',
};

/** The list's order, its status filter and its page size. */
export function ViewMenu(): ReactNode {
  const { view } = useLibrary();
  const navigate = useNavigate();
  const pageSize = usePageSize();
  const show = (changes: Partial<View>): void => void navigate(linkTo(view, changes));
  const trigger = (
    <Button
      variant="ghost"
      size="small"
      icon={<ListFilter />}
      aria-label={`Sort and filter: ${ORDERS[view.order]}`}
    >
      {ORDERS[view.order]}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoice
        options={FileOrder.options.map((value) => ({ value, label: ORDERS[value] }))}
        value={view.order}
        onChange={(order) => show({ order })}
      />
      <MenuSeparator />
      <MenuLabel>Status</MenuLabel>
      <MenuChoice
        options={[
          { value: 'any', label: 'Any' },
          ...FileState.options.map((value) => ({ value, label: STATES[value] })),
        ]}
        value={view.state ?? 'any'}
        onChange={(state) => show({ state: FileState.safeParse(state).data })}
      />
      <MenuSeparator />
      <MenuChoice
        options={PAGE_SIZES.map((value) => ({ value, label: `${value} a page` }))}
        value={pageSize}
        onChange={(size) => {
          setPageSize(size);
          show({});
        }}
      />
    </Menu>
  );
}
