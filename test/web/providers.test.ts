import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { useTheme } from '#web/shared/theme/theme-provider.tsx';

test.each([
  ['useAuth must be used within an AuthProvider', useAuth],
  ['useUsage must be used within a UsageProvider', useUsage],
  ['useTheme must be used within a ThemeProvider', useTheme],
])('%s', (message, useValue) => {
  expect(() => renderToString(createElement(() => String(useValue())))).toThrow(message);
});
