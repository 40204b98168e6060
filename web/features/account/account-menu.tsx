import {
  History,
  LayoutDashboard,
  LogOut,
  Plug,
  Settings,
  ShieldCheck,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAreAutomationsOn } from '#web/product/automations/use-automations.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';

const AUTOMATIONS = { to: '/automations', label: 'Automations', Icon: Workflow };
const ADMIN = { to: '/admin', label: 'Admin', Icon: ShieldCheck };
const CREDITS = { to: '/credit-history', label: 'Credit history', Icon: History };
const PLACES = [
  { to: '/dashboard', label: 'Dashboard', Icon: LayoutDashboard },
  AUTOMATIONS,
  { to: '/integrations', label: 'Integrations', Icon: Plug },
  { to: '/account-settings', label: 'Account settings', Icon: Settings },
  CREDITS,
  ADMIN,
];

interface AccountMenuProps {
  email: string;
  onSignOut: () => void;
}

export function AccountMenu({ email, onSignOut }: AccountMenuProps): ReactNode {
  const { display_name: name, is_admin } = useProfile().profile;
  const navigate = useNavigate();
  const hidden = [
    !useAreAutomationsOn() && AUTOMATIONS,
    useSiteFact('isPrivate') && CREDITS,
    !is_admin && ADMIN,
  ];
  const [initial] = name || email;
  const avatar = (
    <button
      type="button"
      aria-label="Account"
      className="size-9 rounded-full bg-accent-soft font-semibold text-accent uppercase"
    >
      {initial}
    </button>
  );
  return (
    <Menu trigger={avatar}>
      <MenuLabel>
        {name && <bdi className="block text-sm font-medium text-ink">{name}</bdi>}
        {email}
      </MenuLabel>
      <MenuSeparator />
      {PLACES.filter((place) => !hidden.includes(place)).map(({ to, label, Icon }) => (
        <MenuItem key={to} onSelect={() => void navigate(to)}>
          <Icon className="text-muted" />
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={onSignOut}>
        <LogOut className="text-muted" />
        Sign out
      </MenuItem>
    </Menu>
  );
}
