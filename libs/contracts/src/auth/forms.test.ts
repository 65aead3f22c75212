import fc from 'fast-check';
import { parse } from '../parse.ts';
import { ProblemError } from '../problems.ts';
import { foldEmail, isEmail } from './fields.ts';
import { grantSchema, loginSchema, registerSchema } from './forms.ts';
import { profileSchema } from './user.ts';

const SEEDED = { seed: 4, numRuns: 300 };
const anyText = fc.string({ unit: 'binary' });

test.each(Object.entries({ registerSchema, grantSchema, profileSchema }))(
  '%s accepts or names the fault, whatever its fields hold',
  (_name, schema) => {
    const fields = Object.fromEntries(
      Object.keys(schema.fields).map((name) => [name, fc.oneof(anyText, fc.jsonValue())]),
    );
    const isHandled = (form) => {
      try {
        return Boolean(parse(schema, form));
      } catch (error) {
        return error instanceof ProblemError && error.toProblem().status === 400;
      }
    };
    fc.assert(fc.property(fc.record(fields, { requiredKeys: [] }), isHandled), SEEDED);
  },
);

test('case, spaces and invisible characters around an address give the same address', () => {
  const padding = fc.string({ unit: fc.constantFrom(' ', '\t', '\r\n', '\u00a0', '\u200b', '\u202a', '\ufeff') });
  const spelling = fc.tuple(padding, fc.mixedCase(fc.constant('jo.obrien+x@bücher.example')), padding);
  const emailOf = (parts) => parse(loginSchema, { email: parts.join(''), password: 'whatever' }).email;
  fc.assert(
    fc.property(spelling, (parts) => emailOf(parts) === 'jo.obrien+x@bücher.example'),
    SEEDED,
  );
});

test('an accepted address is one recipient on one line', () => {
  const address = fc.tuple(anyText, fc.string()).map(([local, more]) => foldEmail(`a${local}@${more}example.org`));
  fc.assert(
    fc.property(address, (email) => !isEmail(email) || /^[^\s\p{Cc}@,;<>"]+@[^\s@,;<>"]+$/u.test(email)),
    SEEDED,
  );
});
