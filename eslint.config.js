import js from '@eslint/js';
import globals from 'globals';

const BROWSER = ['web/assets/**/*.js'];

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['**/*.js'], ignores: BROWSER, languageOptions: { globals: globals.nodeBuiltin } },
  // A browser test hands functions to its page.
  { files: [...BROWSER, 'tests/browser/*.js'], languageOptions: { globals: globals.browser } },
];
