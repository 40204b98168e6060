import { readdirSync } from 'node:fs';
import { defineConfig } from 'oxlint';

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

const LOOK_UPS = {
  regex: '/(store/(transcriptions|automations|workspaces)|find|workspaces|automations)\\.ts$',
  importNames: ['findRecord', 'getRecord', 'getRecords', 'findWorkspace', 'getAutomation'],
  message: "Open it through the call's gate, which checks the caller's role in its workspace.",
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
const features = readdirSync(new URL('web/features', import.meta.url));

function featureRule(feature) {
  const others = ['app', 'routes', ...features.filter((name) => name !== feature)];
  return forbidImports(`web/features/${feature}/**`, ...WEB, {
    regex: `^(#web/|(\\.\\./)+)(features/)?(${others.join('|')})/`,
    message: 'A feature stands alone: routes compose features, and product/ has what several need.',
  });
}

/** For all code, beyond oxlint's `correctness` set. */
const RULES = {
  eqeqeq: 'error',
  'no-array-constructor': 'error',
  'no-case-declarations': 'error',
  'no-empty': 'error',
  'no-fallthrough': 'error',
  'no-nested-ternary': 'error',
  'no-prototype-builtins': 'error',
  'no-regex-spaces': 'error',
  'no-unexpected-multiline': 'error',
  'no-useless-assignment': 'error',
  'no-useless-constructor': 'error',
  'no-var': 'error',
  'prefer-const': 'error',
  'prefer-rest-params': 'error',
  'prefer-spread': 'error',
  'preserve-caught-error': 'error',
  'no-unused-vars': ['error', { ignoreRestSiblings: true }],
  'typescript/ban-ts-comment': ['error', { minimumDescriptionLength: 10 }],
  'typescript/consistent-type-imports': 'error',
  'typescript/no-dynamic-delete': 'error',
  'typescript/no-empty-object-type': 'error',
  'typescript/no-explicit-any': 'error',
  'typescript/no-extraneous-class': 'error',
  'typescript/no-invalid-void-type': 'error',
  'typescript/no-namespace': 'error',
  'typescript/no-non-null-asserted-nullish-coalescing': 'error',
  'typescript/no-non-null-assertion': 'error',
  'typescript/no-require-imports': 'error',
  'typescript/no-unnecessary-type-constraint': 'error',
  'typescript/no-unsafe-function-type': 'error',
  'typescript/prefer-literal-enum-member': 'error',
  'typescript/unified-signatures': 'error',
};

/** For the source alone, since these need types and tests have none. */
const TYPED_RULES = {
  'typescript/no-deprecated': 'error',
  'typescript/no-generated-empty-object-type': 'error',
  'typescript/no-misused-promises': 'error',
  'typescript/no-mixed-enums': 'error',
  'typescript/no-unnecessary-boolean-literal-compare': 'error',
  'typescript/no-unnecessary-template-expression': 'error',
  'typescript/no-unnecessary-type-arguments': 'error',
  'typescript/no-unnecessary-type-assertion': 'error',
  'typescript/no-unnecessary-type-conversion': 'error',
  'typescript/no-unnecessary-type-parameters': 'error',
  'typescript/no-unsafe-argument': 'error',
  'typescript/no-unsafe-assignment': 'error',
  'typescript/no-unsafe-call': 'error',
  'typescript/no-unsafe-class-instance-assignment': 'error',
  'typescript/no-unsafe-enum-assignment': 'error',
  'typescript/no-unsafe-enum-comparison': 'error',
  'typescript/no-unsafe-member-access': 'error',
  'typescript/no-unsafe-return': 'error',
  'typescript/only-throw-error': 'error',
  'typescript/prefer-promise-reject-errors': 'error',
  'typescript/prefer-reduce-type-parameter': 'error',
  'typescript/prefer-return-this-type': 'error',
  'typescript/related-getter-setter-pairs': 'error',
  'typescript/require-await': 'error',
  'typescript/use-unknown-in-catch-callback-variable': 'error',
  'typescript/no-confusing-void-expression': [
    'error',
    { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
  ],
  'typescript/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
  'typescript/restrict-plus-operands': [
    'error',
    {
      allowAny: false,
      allowBoolean: false,
      allowNullish: false,
      allowNumberAndString: false,
      allowRegExp: false,
    },
  ],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
  'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
};

/** Of the `correctness` set, those that misjudge tests, whose types are only guessed. */
const NOT_FOR_TESTS = {
  'typescript/await-thenable': 'off',
  'typescript/no-base-to-string': 'off',
  'typescript/no-meaningless-void-operator': 'off',
  'typescript/no-misused-spread': 'off',
  'typescript/no-unsafe-unary-minus': 'off',
  'typescript/no-useless-default-assignment': 'off',
  'typescript/require-array-sort-compare': 'off',
  'typescript/restrict-template-expressions': 'off',
  'typescript/unbound-method': 'off',
};

const SOURCE = '{bin,core,engine,lambdas,lib,local,web}/**';

export default defineConfig({
  options: { typeAware: true, denyWarnings: true, reportUnusedDisableDirectives: 'error' },
  plugins: ['typescript', 'react'],
  categories: { correctness: 'error' },
  env: { builtin: true, node: true, browser: true },
  rules: RULES,
  overrides: [
    { files: [SOURCE], rules: TYPED_RULES },
    { files: ['test/**'], rules: NOT_FOR_TESTS },
    {
      files: [`${SOURCE}/*.{ts,tsx}`],
      rules: { 'typescript/explicit-function-return-type': ['error', { allowExpressions: true }] },
    },
    { files: ['**/*.js'], rules: { 'no-undef': 'error' } },
    {
      files: ['web/**'],
      rules: { 'react/rules-of-hooks': 'error', 'react/unsupported-syntax': 'error' },
    },

    forbidImports('core/**', layerRule('core'), NODE, AWS_SDK, UI),
    forbidImports('engine/**', layerRule('engine'), AWS_SDK),
    forbidImports('lambdas/**', layerRule('lambdas'), TABLES),
    forbidImports('lambdas/api/**', layerRule('lambdas'), TABLES, LOOK_UPS),
    forbidImports('lambdas/api/admin/**', layerRule('lambdas'), TABLES),
    forbidImports('lambdas/services/**', layerRule('lambdas'), TABLES, {
      regex: '^(#lambdas/|(\\.\\./)+)domain/',
      message: 'services/ only talks to a service. The rules that use it are in domain/.',
    }),
    forbidImports('lambdas/store/**', layerRule('lambdas')),
    forbidImports('lib/**', layerRule('lib')),
    forbidImports('local/**', layerRule('local')),
    forbidImports('web/**', ...WEB),
    forbidImports('web/product/**', ...WEB, {
      regex: '^(#web/|(\\.\\./)+)(app|features|routes)/',
      message: 'product/ knows nothing of the features that use it.',
    }),
    forbidImports('web/shared/**', ...WEB, {
      regex: '^(#web/|(\\.\\./)+)(app|features|product|routes)/',
      message: 'shared/ knows nothing of transcripts, uploads or the features that use it.',
    }),
    ...features.map(featureRule),
    {
      files: ['core/**'],
      rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'window', 'document'] },
    },
    {
      files: ['{engine,lambdas}/**'],
      excludeFiles: ['lambdas/runtime/define-*.ts'],
      rules: {
        'no-restricted-properties': [
          'error',
          { object: 'process', property: 'env', message: 'Take settings as arguments.' },
        ],
      },
    },
  ],
});
