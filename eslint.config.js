import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const FOLDERS = ['bin', 'core', 'engine', 'lambdas', 'lib', 'local', 'test', 'web'];

/** Which other top-level folders each one may import. `bin` and `test` may import any. */
const MAY_IMPORT = {
  core: [],
  engine: ['core'],
  lambdas: ['core', 'engine'],
  lib: ['core'],
  local: ['core'],
  web: ['core'],
};

const NODE = { regex: '^node:', message: 'This code also runs in the browser.' };
const AWS_SDK = { regex: '^(@aws-sdk/|aws-cdk-lib)', message: 'AWS calls belong in lambdas/.' };
const UI = { regex: '^(react|aws-amplify)', message: 'core/ is platform-neutral.' };
const TABLES = {
  regex: '^@aws-sdk/(lib|client)-dynamodb',
  message: 'Only lambdas/store/ knows keys and expressions.',
};

function layerRule(folder) {
  const others = FOLDERS.filter((name) => name !== folder && !MAY_IMPORT[folder].includes(name));
  return {
    regex: `^(#|(\\.\\./)+)(${others.join('|')})/`,
    message: `${folder}/ may import: ${MAY_IMPORT[folder].join(', ') || 'no other folder'}.`,
  };
}

function forbidImports(files, ...patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const WEB = [layerRule('web'), NODE, AWS_SDK];
const featuresFolder = new URL('web/features', import.meta.url);
const features = existsSync(featuresFolder) ? readdirSync(featuresFolder) : [];

function featureRule(feature) {
  const others = ['app', 'routes', ...features.filter((name) => name !== feature)];
  return forbidImports(`web/features/${feature}/**`, ...WEB, {
    regex: `^(#web/|(\\.\\./)+)(features/)?(${others.join('|')})/`,
    message: 'A feature stands alone: routes compose features, and shared/ has what several need.',
  });
}

export default defineConfig(
  { ignores: ['dist', 'cdk.out', 'data', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{bin,core,engine,lambdas,lib,local,web}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['test/**', '*.config.{js,ts}'],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['web/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },

  forbidImports('core/**', layerRule('core'), NODE, AWS_SDK, UI),
  forbidImports('engine/**', layerRule('engine'), AWS_SDK),
  forbidImports('lambdas/**', layerRule('lambdas'), TABLES),
  forbidImports('lambdas/store/**', layerRule('lambdas')),
  forbidImports('lib/**', layerRule('lib')),
  forbidImports('local/**', layerRule('local')),
  forbidImports('web/**', ...WEB),
  forbidImports('web/shared/**', ...WEB, {
    regex: '^(#web/|(\\.\\./)+)(app|features|routes)/',
    message: 'shared/ knows nothing of the features that use it.',
  }),
  features.map(featureRule),
  {
    files: ['core/**'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'window', 'document'] },
  },
  {
    files: ['{engine,lambdas}/**'],
    ignores: ['lambdas/runtime/define-function.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Take settings as arguments.' },
      ],
    },
  },
);
